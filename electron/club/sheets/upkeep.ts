// Changes to a sheet as a whole.
import { eq, inArray } from 'drizzle-orm';
import { matches } from '#db/schema/matches';
import { deals, games } from '#db/schema/sheets';
import { refuse } from '#engine/refusal';
import { isSettlingDeal } from '#engine/sheet/match';
import { withGoal } from '#engine/sheet/terms';
import type { Club } from '../club';
import { note } from '../history/notes';
import {
  readSheet,
  storedGameId,
  writableGame,
  writableSheet,
  type GameRef,
  type MatchRef,
} from './sheet';

export function clearSheet(club: Club, { matchId }: MatchRef): void {
  writableSheet(club, matchId);
  club.db.delete(games).where(eq(games.matchId, matchId)).run();
  note(club, 'sheet.log.cleared', { match: matchId });
}

/** Says who deals now, from which the dealer of every other deal in the game follows. */
export function setDealer(club: Club, input: GameRef & { seat: number }): void {
  const game = writableGame(club, input);
  const { dealer, terms } = game.result;
  if (input.seat >= terms.seats) refuse('sheet.not-in-rules');

  const first = game.stored?.firstDealer ?? dealer;
  const firstDealer = (first + input.seat - dealer + terms.seats) % terms.seats;
  const gameId = storedGameId(club, game);
  club.db.update(games).set({ firstDealer }).where(eq(games.id, gameId)).run();
  note(club, 'sheet.log.dealer', { match: input.matchId });
}

/** Changes the target, or the number of deals, for this match alone. */
export function setGoal(club: Club, input: GameRef & { goal: number }): void {
  const { terms, result } = writableGame(club, input).sheet;
  if (isSettlingDeal(result.games, input.game)) refuse('sheet.not-in-rules');
  const changed = withGoal(terms, input.game, input.goal);
  club.db.update(matches).set(changed).where(eq(matches.id, input.matchId)).run();
  note(club, 'sheet.log.goal', { match: input.matchId }, { goal: input.goal });
}

/** Removes what cannot be read, and keeps the rest. */
export function dropDamagedRows(club: Club, { matchId }: MatchRef): void {
  for (const { id, damagedDealIds, damagedEnding } of readSheet(club, matchId).stored.games) {
    club.db.delete(deals).where(inArray(deals.id, damagedDealIds)).run();
    if (damagedEnding) club.db.update(games).set({ ending: null }).where(eq(games.id, id)).run();
  }
  note(club, 'sheet.log.mended', { match: matchId });
}
