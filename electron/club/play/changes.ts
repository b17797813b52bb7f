import { eq } from 'drizzle-orm';
import { playedDeals, playedGames } from '#db/schema/play';
import { playOf } from '#engine/games/played';
import { required } from '#engine/refusal';
import type { Club } from '../club';
import { writePlayedGame } from '../sheets/played';
import { loadGame, type PlayedGame, type StoredDeal } from './stored-games';
import { seatsOfPeople, sheetEntries, type CardTable } from './table';

export function storeDeal(club: Club, { id, record, silences }: StoredDeal): void {
  club.db.update(playedDeals).set({ record, silences }).where(eq(playedDeals.id, id)).run();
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
function skipEmptyTurns(club: Club, table: CardTable, { rules, state, deals }: PlayedGame): void {
  const game = playOf(rules);
  const people = seatsOfPeople(table);
  if (!state || people.length !== 1 || game.seatToAct(state) !== people[0]) return;
  if (!game.unwrittenMove(state) || game.legalMoves(state).length > 1) return;
  const current = required(deals.at(-1));
  storeDeal(club, { ...current, silences: current.silences + 1 });
}

/** They are stored with the change that allowed them, so that no step of their own betrays them. */
function giveBotsSigns(club: Club, table: CardTable, { rules, state, deals }: PlayedGame): void {
  const game = playOf(rules);
  const { teams } = game;
  if (!state || !teams) return;
  const signs = table.sitters.flatMap(({ bot }, seat) =>
    bot
      ? teams.signsToGive(game.view(state, seat)).map((sign) => `${seat} ${game.formatMove(sign)}`)
      : [],
  );
  if (signs.length === 0) return;
  const current = required(deals.at(-1));
  const moves = [...current.record.moves, ...signs];
  storeDeal(club, { ...current, record: { ...current.record, moves } });
}
