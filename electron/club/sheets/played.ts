// The sheet of a match that is played at the card table.
import { isDeepStrictEqual } from 'node:util';
import { eq, inArray } from 'drizzle-orm';
import { deals as dealRows, games } from '#db/schema/sheets';
import type { Rules } from '#engine/games/rules';
import type { GameFacts } from '#engine/sheet/facts';
import type { Club } from '../club';
import { appendDeal } from './deals';
import { openGame, readSheet, storedGameId } from './sheet';

export interface GameToPlay {
  readonly number: number;
  /** With this game's own target. */
  readonly rules: Rules;
  /** Set where the game lasts a number of deals and has no target. */
  readonly deals: number | null;
  /** Null where the cards are still to say. */
  readonly firstDealer: number | null;
}

/** The game that is due or under way; null once the match is finished. */
export function gameToPlay(club: Club, matchId: number): GameToPlay | null {
  const sheet = readSheet(club, matchId);
  if (sheet.result.state === 'finished') return null;
  const { number, result, stored } = openGame(sheet, sheet.result.reached);
  const firstDealer = stored?.firstDealer ?? (number > 1 ? result.dealer : null);
  return { number, rules: result.terms.rules, deals: result.terms.deals, firstDealer };
}

/** Takes all the deals of a game so far, and writes only what differs from the sheet. */
export function writePlayedGame(
  club: Club,
  matchId: number,
  played: Omit<GameFacts, 'ending'> & { readonly number: number },
): void {
  const game = openGame(readSheet(club, matchId), played.number);
  const gameId = storedGameId(club, game);
  const { firstDealer, deals } = played;
  if (game.stored?.firstDealer !== firstDealer) {
    club.db.update(games).set({ firstDealer }).where(eq(games.id, gameId)).run();
  }

  const written = game.stored?.deals ?? [];
  const differs = written.findIndex((entry, row) => !isDeepStrictEqual(entry, deals[row]));
  const kept = differs < 0 ? written.length : differs;
  const outdated = game.stored?.dealIds.slice(kept) ?? [];
  if (outdated.length > 0) club.db.delete(dealRows).where(inArray(dealRows.id, outdated)).run();
  for (const entry of deals.slice(kept)) appendDeal(club, gameId, entry);
}
