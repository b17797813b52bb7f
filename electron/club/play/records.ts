// Games of the card table as match records.
import type { RecordedDeal } from '#engine/game/card-play';
import { playOf } from '#engine/games/played';
import { refuse } from '#engine/refusal';
import type { MatchRecord } from '#engine/table/record';
import type { Club } from '../club';
import { readSheet, type GameRef, type Sheet } from '../sheets/sheet';
import { loadGame, storedGames, type PlayedGame } from './stored-games';
import { seatsOfPeople, sittersOf, type Sitter } from './table';

export interface RecordedGame {
  /** The game's number in its match. */
  readonly number: number;
  readonly sitters: readonly Sitter[];
  readonly record: MatchRecord;
}

/** One for each game played here that has a deal to show. */
export function recordsOf(club: Club, matchId: number): RecordedGame[] {
  const stored = storedGames(club, matchId);
  if (stored.length === 0) return [];
  const sheet = readSheet(club, matchId);
  const sitters = sittersOf(sheet);
  const players = sitters.map(({ name, bot }) => name ?? (bot ? `Bot (${bot})` : ''));

  return stored.flatMap((each) => {
    const { number, rules } = each;
    const deals = dealsToShow(sheet, loadGame(club, each));
    return deals.length > 0 ? { number, sitters, record: { rules, players, deals } } : [];
  });
}

/**
 * A record shows every hand, so a deal under way is left out. Between people the whole game waits
 * for its end: a hand given up unseen may have been a bluff.
 */
export function dealsToShow(sheet: Sheet, played: PlayedGame): RecordedDeal[] {
  const { number, rules, state, deals } = played;
  const isShared = seatsOfPeople({ sitters: sittersOf(sheet) }).length > 1;
  const isOver = sheet.result.state === 'finished' || number < sheet.result.reached;
  if (isShared && !isOver) return [];
  const isUnderWay = state !== null && playOf(rules).seatToAct(state) !== null;
  return (isUnderWay ? deals.slice(0, -1) : deals).map((deal) => deal.record);
}

export function recordOf(club: Club, ref: GameRef): RecordedGame {
  const record = recordsOf(club, ref.matchId).find(({ number }) => number === ref.game);
  return record ?? refuse('play.nothing-to-replay');
}
