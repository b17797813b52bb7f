// The rows of a season's spreadsheet, as they are written.
import { NO_NAME } from '#club/names';
import { HUNDREDTHS, MAX_SEASON_ROWS, shownPoints } from '#engine/league/vocabulary';
import { sum } from '#engine/lists';
import { refuse, required } from '#engine/refusal';
import { hasLetter } from '#engine/text';
import { cellOf, refuseCell, type Cell, type Row } from '../reading/grid';
import { columnsOf, filledCells } from '../reading/layout';
import { holds, NAMES } from '../reading/past-columns';
import { isAbsence, parsePlace, parsePoints } from '../reading/past-values';
import { PAST_WORDS } from '../reading/past-words';
import { isSurelyNight } from '../reading/season-shape';
import { mentions, says, WORDS } from '../reading/words';
import { pointsReader, refuseIfEmpty } from './past-cells';
import {
  keyOfSide,
  nameOfSide,
  refuseListedTwice,
  sideReader,
  type ListedSide,
} from './past-sides';
import type { ImportContext } from './plan';

export interface SeasonRow extends ListedSide {
  readonly place: number | undefined;
  /** In hundredths, by column; nothing where they did not play. */
  readonly nights: ReadonlyMap<number, number>;
  readonly total: number;
}

export function readSeasonRows(context: ImportContext): { rows: SeasonRow[]; subheadings?: Row } {
  const { layout, findings } = context;
  refuseIfTurned(context);
  const readSide = sideReader(context);
  const readPoints = pointsReader(context);
  const nightColumns = columnsOf(layout, 'night');
  const totalColumns = columnsOf(layout, 'total').slice(-1);
  if (nightColumns.length + totalColumns.length === 0) refuse('past.no-night-column');
  if (layout.rows.length > MAX_SEASON_ROWS) {
    refuse('exchange.too-many-rows', { limit: MAX_SEASON_ROWS });
  }
  const subheadings = layout.rows.slice(0, 1).find((row) => isSubheadings(row, context));
  const seen = new Map<string, number>();

  const readRow = (row: Row): SeasonRow | undefined => {
    const figures = (columns: number[]): Cell[] =>
      filledCells(row, columns).filter(({ text }) => !isAbsence(text));
    const [played, [written]] = [figures(nightColumns), figures(totalColumns)];
    if (played.length === 0 && !written) {
      if (seen.size > 0) refuseIfAnotherTable(row, context);
      return void findings.noticeRow('past.notices.no-points', row.number);
    }
    if (isSummary(row, context)) {
      return void findings.noticeRow('exchange.notices.skipped', row.number);
    }
    const side = readSide(row);
    if (!side) {
      if (row !== layout.rows.at(-1))
        refuseCell('past.name-missing', required(played[0] ?? written));
      return void findings.noticeRow('exchange.notices.no-name', row.number);
    }
    const earlier = side.teamName === NO_NAME ? undefined : seen.get(keyOfSide(side));
    if (earlier) refuseListedTwice(side, { name: nameOfSide(side), earlier }, context.directory);
    seen.set(keyOfSide(side), row.number);

    const nights = played.map((cell) => ({ column: cell.column, ...readPoints(cell) }));
    if (!written && totalColumns.length > 0)
      findings.noticeRow('past.notices.no-total', row.number);
    const counted = nights.filter(({ isDropped }) => !isDropped).map(({ value }) => value);
    return {
      ...side,
      place: parsePlace(cellOf(row, layout.roles.indexOf('place')).text),
      nights: new Map(nights.map(({ column, value }) => [column, value * HUNDREDTHS])),
      total:
        shownPoints((written ? readPoints(written).value : sum(counted)) * HUNDREDTHS) * HUNDREDTHS,
    };
  };
  const rows = findings.readEach(layout.rows.slice(subheadings ? 1 : 0), readRow);
  refuseIfEmpty(rows, context);
  return { rows, subheadings };
}

/** A row a night and a column a member would make members of the nights. */
function refuseIfTurned({ layout: { headings, roles, rows }, directory }: ImportContext): void {
  if (!headings) return;
  const column = Math.max(0, roles.indexOf('name'));
  const corner = cellOf(headings, column);
  const others = headings.cells.slice(column + 1).filter((text) => !isSurelyNight(text));
  const listsNights =
    [PAST_WORDS.night, WORDS.date, WORDS.tournament].some((words) => says(corner.text, words)) ||
    holds(rows, column, (text) => /\d/.test(text) && isSurelyNight(text)) ||
    others.filter((text) => directory.isKnown(text)).length > headings.cells.length / 2;
  if (listsNights && others.length > 1) refuseCell('past.turned', corner);
}

/** `Serie B`, below the rows of another. */
function refuseIfAnotherTable(row: Row, { directory }: ImportContext): void {
  const [cell, other] = filledCells(row, [...row.cells.keys()]);
  if (!cell || other || directory.isKnown(cell.text)) return;
  if (mentions(cell.text, PAST_WORDS.division, PAST_WORDS.stage, PAST_WORDS.year)) {
    refuseCell('past.another-table', cell);
  }
}

/** A second row of headings: the days below the nights' numbers, say. */
function isSubheadings(row: Row, { layout }: ImportContext): boolean {
  const hasName = row.cells.some(
    (text, column) => text && NAMES.includes(layout.roles[column] ?? null),
  );
  const nights = filledCells(row, columnsOf(layout, 'night'));
  return !hasName && nights.some(({ text }) => !isAbsence(text) && !parsePoints(text));
}

/** Each night's total, average or number of players. */
function isSummary({ cells }: Row, { directory }: ImportContext): boolean {
  const [label = '', ...others] = cells.filter((text) => hasLetter(text) && !isAbsence(text));
  const isFigure = [PAST_WORDS.total, PAST_WORDS.figure, PAST_WORDS.entrants].some((words) =>
    says(label, words, WORDS.number, WORDS.score, WORDS.person, PAST_WORDS.night),
  );
  return (
    isFigure && others.length === 0 && cells.find(Boolean) === label && !directory.isKnown(label)
  );
}
