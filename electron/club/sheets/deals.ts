import { eq } from 'drizzle-orm';
import { writeJson } from '#db/json';
import { statementOf } from '#db/prepared';
import { deals } from '#db/schema/sheets';
import type { DeclarationChange } from '#engine/game/sheet';
import { sheetOf, type DealEntry, type TypedDeal } from '#engine/games/rules';
import { refuse, required } from '#engine/refusal';
import { readDeal } from '#engine/sheet/typed';
import type { Club } from '../club';
import { note } from '../history/notes';
import {
  openGame,
  storedGameId,
  writableGame,
  writableSheet,
  type GameRef,
  type MatchRef,
  type OpenGame,
} from './sheet';
import { nextRowOf } from './view';

/** A row of the sheet as the window saw it, from 0. A second click names a row that is taken. */
export interface RowRef extends GameRef {
  readonly row: number;
}

export interface DealRef extends MatchRef {
  readonly dealId: number;
}

export function addDeal(club: Club, input: RowRef & { deal: TypedDeal }): void {
  const game = writableGame(club, input);
  checkIsNextRow(game, input.row);
  const entry = readDeal(input.deal, game.result, input.row);
  writeRow(club, game, input.row, entry);
  const isMark = sheetOf(game.result.terms.rules).progress?.(entry) === 'mark';
  noteRow(club, isMark ? 'stroke' : `${dealWord(game)}-added`, game, input.row);
}

export function correctDeal(club: Club, input: DealRef & { deal: TypedDeal }): void {
  const { game, row } = findDeal(club, input);
  writeRow(club, game, row, readDeal(input.deal, game.result, row));
  noteRow(club, `${dealWord(game)}-corrected`, game, row);
}

export function removeDeal(club: Club, input: DealRef): void {
  const { game, row } = findDeal(club, input);
  club.db.delete(deals).where(eq(deals.id, input.dealId)).run();
  const isMark = game.result.rows[row]?.deal === null;
  noteRow(club, isMark ? 'stroke' : `${dealWord(game)}-removed`, game, row);
}

/** Makes a declaration, or takes it back, in any deal or the next one. It is credited at once. */
export function declare(club: Club, input: RowRef & DeclarationChange): void {
  const { row, made } = input;
  const game = writableGame(club, input);
  const { terms, rows } = game.result;
  if (row >= rows.length) checkIsNextRow(game, row);

  const change = sheetOf(terms.rules).declare ?? refuse('sheet.not-in-rules');
  if (input.side >= terms.sides) refuse('sheet.not-in-rules');
  const before = rows[row]?.entry;
  const entry = change(before, input, terms.rules);
  if (entry === (before ?? null)) return;

  if (entry === null) {
    club.db
      .delete(deals)
      .where(eq(deals.id, required(game.stored?.dealIds[row])))
      .run();
  } else {
    writeRow(club, game, row, entry);
  }
  noteRow(club, made ? 'declared' : 'undeclared', game, row);
}

function checkIsNextRow({ sheet, number, result }: OpenGame, row: number): void {
  if (result.state === 'finished') refuse('sheet.game-over');
  if (number > sheet.result.reached || row !== nextRowOf(result)) refuse('sheet.stale');
}

function findDeal(club: Club, { matchId, dealId }: DealRef): { game: OpenGame; row: number } {
  const sheet = writableSheet(club, matchId);
  for (const [index, { dealIds }] of sheet.stored.games.entries()) {
    const row = dealIds.indexOf(dealId);
    if (row >= 0) return { game: openGame(sheet, index + 1), row };
  }
  return refuse('sheet.stale');
}

function writeRow(club: Club, game: OpenGame, row: number, entry: DealEntry): void {
  const dealId = game.stored?.dealIds[row];
  if (dealId === undefined) appendDeal(club, storedGameId(club, game), entry);
  else club.db.update(deals).set({ entry }).where(eq(deals.id, dealId)).run();
}

const APPEND = `
  INSERT INTO deals (game_id, number, entry)
  SELECT :gameId, coalesce(max(number), 0) + 1, :entry FROM deals WHERE game_id = :gameId`;

export function appendDeal(club: Club, gameId: number, entry: DealEntry): void {
  statementOf(club.db.$client, APPEND).run({ gameId, entry: writeJson('entry', entry) });
}

function dealWord({ result }: OpenGame): 'deal' | 'hand' {
  return sheetOf(result.terms.rules).dealWord;
}

function noteRow(
  club: Club,
  what: KeyUnder<'sheet.log'>,
  { sheet, result }: OpenGame,
  row: number,
): void {
  const deal = result.rows.slice(0, row).filter((earlier) => earlier.deal !== null).length + 1;
  note(club, `sheet.log.${what}`, { match: sheet.stored.matchId }, { deal });
}
