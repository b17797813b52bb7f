import { eq, max } from 'drizzle-orm';
import { deals } from '#db/schema/sheets';
import { refuse, required } from '#engine/refusal';
import { declarationsOf, isOpen } from '#engine/sheet/credit';
import { checkDeclarations } from '#engine/sheet/declarations';
import type { DealEntry, SheetDeclaration } from '#engine/sheet/facts';
import { entryFits } from '#engine/sheet/fit';
import { scoreGame } from '#engine/sheet/game';
import { readDeal, type TypedDeal } from '#engine/sheet/typed-deal';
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
  writeRow(club, game, input.row, checkedEntry(game, input.row, input.deal));
  const what = input.deal.kind === 'stroke' ? 'stroke' : (`${dealWord(game)}-added` as const);
  noteRow(club, what, game, input.row);
}

export function correctDeal(club: Club, input: DealRef & { deal: TypedDeal }): void {
  const { game, row } = findDeal(club, input);
  writeRow(club, game, row, checkedEntry(game, row, input.deal));
  noteRow(club, `${dealWord(game)}-corrected`, game, row);
}

export function removeDeal(club: Club, input: DealRef): void {
  const { game, row } = findDeal(club, input);
  club.db.delete(deals).where(eq(deals.id, input.dealId)).run();
  const isStroke = game.result.rows[row]?.entry.kind === 'stroke';
  noteRow(club, isStroke ? 'stroke' : `${dealWord(game)}-removed`, game, row);
}

/** Makes a declaration, or takes it back, in any deal or the next one. It is credited at once. */
export function declare(club: Club, input: RowRef & SheetDeclaration & { made: boolean }): void {
  const { row, side, name, made } = input;
  const game = writableGame(club, input);
  const { terms, rows } = game.result;
  if (row >= rows.length) checkIsNextRow(game, row);

  const before = rows[row]?.entry ?? { kind: 'tresette', declarations: [], taken: null };
  if (!('declarations' in before)) refuse('sheet.not-in-rules');
  const others = before.declarations.filter((other) => other.name !== name || other.side !== side);
  const entry = { ...before, declarations: made ? [...others, { side, name }] : others };
  checkDeclarations(entry.declarations, terms.rules);
  if (!entryFits(entry, terms)) refuse('sheet.not-in-rules');
  if (entry.declarations.length === before.declarations.length) return;

  if (isOpen(entry) && entry.declarations.length === 0) {
    club.db
      .delete(deals)
      .where(eq(deals.id, required(game.record?.dealIds[row])))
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

function checkedEntry({ result }: OpenGame, row: number, typed: TypedDeal): DealEntry {
  const { rows, terms } = result;
  const entry = readDeal(typed, declarationsOf(rows[row]?.entry), terms);
  if (entry.kind === 'stroke') {
    if (rows[row]?.open) refuse('sheet.hand-unfinished');
    const total = rows[row - 1]?.totals[entry.side] ?? 0;
    if (total + entry.points < 0) refuse('sheet.nothing-to-rub-out');
  }

  // A hand has a winner, unless its envido has ended the game.
  const upToIt = [...rows.slice(0, row).map((earlier) => earlier.entry), entry];
  const after = scoreGame({ firstDealer: 0, deals: upToIt, ending: null }, terms);
  if (isOpen(entry) && after.state !== 'finished') refuse('sheet.no-hand-winner', {}, 'truco.0');
  return entry;
}

function findDeal(club: Club, { matchId, dealId }: DealRef): { game: OpenGame; row: number } {
  const sheet = writableSheet(club, matchId);
  for (const [index, { dealIds }] of sheet.record.games.entries()) {
    const row = dealIds.indexOf(dealId);
    if (row >= 0) return { game: openGame(sheet, index + 1), row };
  }
  return refuse('sheet.stale');
}

function writeRow(club: Club, game: OpenGame, row: number, entry: DealEntry): void {
  const dealId = game.record?.dealIds[row];
  if (dealId === undefined) appendDeal(club, storedGameId(club, game), entry);
  else club.db.update(deals).set({ entry }).where(eq(deals.id, dealId)).run();
}

export function appendDeal(club: Club, gameId: number, entry: DealEntry): void {
  const last = club.db
    .select({ number: max(deals.number) })
    .from(deals)
    .where(eq(deals.gameId, gameId))
    .get();
  club.db
    .insert(deals)
    .values({ gameId, number: (last?.number ?? 0) + 1, entry })
    .run();
}

function dealWord({ result }: OpenGame): 'deal' | 'hand' {
  return result.terms.rules.game === 'truco' ? 'hand' : 'deal';
}

function noteRow(
  club: Club,
  what: KeyUnder<'sheet.log'>,
  { sheet, result }: OpenGame,
  row: number,
): void {
  const deal = result.rows.slice(0, row).filter((earlier) => earlier.deal !== null).length + 1;
  note(club, `sheet.log.${what}`, { match: sheet.record.matchId }, { deal });
}
