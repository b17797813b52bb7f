// Games of the card table as match records.
import { gameOf } from '#engine/game/games';
import type { MatchRecord } from '#engine/game/record';
import { refuse } from '#engine/refusal';
import type { Club } from '../club';
import { readSheet } from '../sheets/sheet';
import { loadGame, storedGames } from './stored-games';
import { sittersOf, type Sitter } from './table';

export interface GameRecord {
  /** The game's number in its match. */
  readonly number: number;
  readonly sitters: readonly Sitter[];
  readonly record: MatchRecord;
}

/** One for each game played here. A deal under way is left out: it would show the hands. */
export function recordsOf(club: Club, matchId: number): GameRecord[] {
  const stored = storedGames(club, matchId);
  if (stored.length === 0) return [];
  const sitters = sittersOf(readSheet(club, matchId));
  const players = sitters.map(({ name, bot }) => name ?? (bot ? `Bot (${bot})` : ''));

  return stored.flatMap((each) => {
    const { number, rules, state, deals } = loadGame(club, each);
    const isUnderWay = state !== null && gameOf(rules).seatToAct(state) !== null;
    const over = (isUnderWay ? deals.slice(0, -1) : deals).map((deal) => deal.record);
    return over.length > 0 ? { number, sitters, record: { rules, players, deals: over } } : [];
  });
}

export function recordOf(club: Club, ref: { matchId: number; game: number }): GameRecord {
  const record = recordsOf(club, ref.matchId).find(({ number }) => number === ref.game);
  return record ?? refuse('play.nothing-to-replay');
}
