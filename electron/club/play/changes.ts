import { eq } from 'drizzle-orm';
import { playedDeals, playedGames } from '#db/schema/play';
import type { Seat } from '#engine/game/seats';
import { playOf, type Move } from '#engine/games/played';
import { required } from '#engine/refusal';
import type { Club } from '../club';
import { writePlayedGame } from '../sheets/played';
import { loadGame, type PlayedGame, type StoredDeal } from './stored-games';
import { seatsOfPeople, sheetEntries, type CardTable } from './table';

export function storeDeal(club: Club, { id, record, silences }: StoredDeal): void {
  club.db.update(playedDeals).set({ record, silences }).where(eq(playedDeals.id, id)).run();
}

export interface SeatsMove {
  readonly seat: Seat;
  readonly move: Move;
}

/** Adds moves to the deal under way, or refuses an illegal one. Silence is counted, not written. */
export function appendMoves(club: Club, played: PlayedGame, made: readonly SeatsMove[]): void {
  const game = playOf(played.rules);
  let state = required(played.state);
  let deal = required(played.deals.at(-1));
  for (const { seat, move } of made) {
    state = game.apply(state, move, seat);
    const moves = [...deal.record.moves, `${seat} ${game.formatMove(move)}`];
    deal =
      move.kind === 'silent'
        ? { ...deal, silences: deal.silences + 1 }
        : { ...deal, record: { ...deal.record, moves }, silences: 0 };
  }
  if (made.length > 0) storeDeal(club, deal);
}

/** After any change to the deals: the position gets a new name, and the sheet follows. */
export function finishChange(club: Club, table: CardTable): void {
  const before = required(table.played);
  club.db
    .update(playedGames)
    .set({ version: before.version + 1 })
    .where(eq(playedGames.id, before.id))
    .run();

  const played = loadGame(club, before);
  skipEmptyTurns(club, table, played);
  giveBotsSigns(club, table, played);
  writePlayedGame(club, table.matchId, {
    number: played.number,
    firstDealer: played.draw.dealer,
    deals: sheetEntries(played),
  });
}

/**
 * A person alone with bots is not asked to declare nothing. Where people share the laptop everyone
 * takes their turn, since a turn that was skipped would tell the others something.
 */
function skipEmptyTurns(club: Club, table: CardTable, played: PlayedGame): void {
  const { rules, state } = played;
  const game = playOf(rules);
  const [seat, ...others] = seatsOfPeople(table);
  if (!state || others.length > 0 || game.seatToAct(state) !== seat) return;
  const move = game.unwrittenMove(state);
  if (move && game.legalMoves(state).length === 1) appendMoves(club, played, [{ seat, move }]);
}

/** They are stored with the change that allowed them, so that no step of their own betrays them. */
function giveBotsSigns(club: Club, table: CardTable, played: PlayedGame): void {
  const { rules, state } = played;
  const game = playOf(rules);
  const { teams } = game;
  if (!state || !teams) return;
  const signs = table.sitters.flatMap(({ bot }, seat) =>
    bot ? teams.signsToGive(game.view(state, seat)).map((move) => ({ seat, move })) : [],
  );
  appendMoves(club, played, signs);
}
