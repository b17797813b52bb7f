// The rows of a list of champions, as they are written.
import path from 'node:path';
import { optionalName } from '#club/names';
import { refuse, required } from '#engine/refusal';
import { cellOf, refuseCell, shortened, type Cell, type Row } from '../reading/grid';
import { columnsOf, filledCells, type Layout } from '../reading/layout';
import { readName } from '../reading/names';
import { isName } from '../reading/past-columns';
import { parsePastDate, parsePlace, saysNobody, splitYear } from '../reading/past-values';
import { PAST_WORDS } from '../reading/past-words';
import { WORDS, wordsOf } from '../reading/words';
import { refuseIfSideBySide, sheetsToRead, type Sheet } from './past-sheets';
import { AND, joiner, readNames, splitWinners, type WrittenNames } from './past-sides';
import { joinedCell } from './person-cells';
import type { ImportContext } from './plan';

export interface HonourRow {
  /** A year, or a day where the file has one. */
  readonly date: string;
  readonly title: string;
  readonly cell: Cell;
  readonly sides: readonly WrittenNames[];
}

export function readHonourRows(context: ImportContext): HonourRow[] {
  return sheetsToRead(context, ['year']).flatMap((sheet) => rowsOf(sheet, context));
}

function rowsOf({ layout, title: ofSheet }: Sheet, context: ImportContext): HonourRow[] {
  const { findings, directory, choices, source } = context;
  refuseIfSideBySide(layout, context);
  const groups = winnerGroups(layout);
  const [yearColumn, placeColumn] = (['year', 'place'] as const).map(
    (role) => columnsOf(layout, role)[0],
  );
  const titleColumns = columnsOf(layout, 'title');
  const cells = layout.rows
    .flatMap((row) => groups.flatMap((group) => group.cellIn(row) ?? []))
    .filter(({ text }) => !saysNobody(text));
  const withAnd = joiner(cells, AND, true, context);
  directory.weighSides(cells.map(({ text }) => text));

  // Several trophies may stand one below the other, each under its name.
  const headings = new Set(layout.rows.filter((row, index) => isHeading(row, index, layout)));
  const isStacked = layout.rows.slice(1).some((row) => headings.has(row));
  const given = isStacked || ofSheet ? undefined : choices.tournament;
  let heading = ofSheet ?? layout.titles.at(-1)?.cells.find(Boolean);
  const titleOfList = (): string =>
    optionalName(given ?? shortened(heading ?? path.parse(source.fileName).name), 'tournament') ??
    refuse('past.title-missing', {}, 'tournament');
  // A year or a title is often written once, and meant for the rows below it too.
  const above = new Map<number, Cell>();

  const read = (row: Row): HonourRow[] => {
    if (headings.has(row)) {
      heading = row.cells.find(Boolean);
      return [];
    }
    for (const cell of filledCells(row, [yearColumn ?? -1, ...titleColumns])) {
      // Only the first part of a title carries down: a cup for everyone has no class.
      for (const column of titleColumns.slice(1)) if (!row.cells[column]) above.delete(column);
      above.set(cell.column, cell);
    }
    const won = groups.flatMap(({ title, cellIn }) => {
      const cell = cellIn(row);
      if (!cell) return [];
      const [year, text = cell.text] = (yearColumn === undefined && splitYear(cell.text)) || [];
      return saysNobody(text) ? [] : { title, year, cell: withAnd({ ...cell, text }) };
    });
    const isWinner = placeColumn === undefined || parsePlace(row.cells[placeColumn] ?? '') === 1;
    if (won.length === 0 || !isWinner) {
      findings.noticeRow('past.notices.no-winner', row.number, row.sheet);
      return [];
    }
    const yearCell = above.get(yearColumn ?? -1) ?? cellOf(row, yearColumn ?? 0);
    const parts = titleColumns.flatMap((column) => above.get(column)?.text ?? []);
    return won.map(({ title, year, cell }) => ({
      date: year ?? parsePastDate(yearCell.text) ?? refuseCell('past.not-a-year', yearCell),
      title:
        title || parts.length > 0
          ? readName(cell, [title, ...parts].filter(Boolean).join(' – '))
          : titleOfList(),
      cell,
      sides: splitWinners(cell, context).map((side) => readNames(side, directory)),
    }));
  };
  return findings.readEach(layout.rows, read).flat();
}

/** Words alone, where a year should be or above a new row of headings. */
function isHeading(
  { cells, number }: Row,
  index: number,
  { roles, rows, skipped }: Layout,
): boolean {
  const [text = '', other] = cells.filter(Boolean);
  if (other || !isName(text) || splitYear(text) || index === rows.length - 1) return false;
  const column = cells.indexOf(text);
  const isAboveHeadings = skipped.some((row) => row.number === number + 1);
  return roles[column] === 'year' || !roles.includes('year') || isAboveHeadings;
}

interface WinnerGroup {
  /** Where each trophy has a column, headed by its name. */
  readonly title: string | undefined;
  cellIn(row: Row): Cell | undefined;
}

/** `Winner 1` and `Winner 2` are one pair; `Cup` and `Championship` are two titles. */
function winnerGroups(layout: Layout): WinnerGroup[] {
  const [given, family] = [columnsOf(layout, 'given'), columnsOf(layout, 'family')];
  if (family.length + given.length > 0) {
    return [{ title: undefined, cellIn: (row) => joinedCell(row, [...given, ...family], ' ') }];
  }
  const columns = columnsOf(layout, 'winners');
  if (columns.length === 0) refuse('past.no-winners-column');
  if (
    !layout.roles.includes('year') &&
    !layout.rows.some((row) => splitYear(row.cells[required(columns[0])] ?? ''))
  ) {
    refuse('past.no-year-column');
  }

  const plain = [
    PAST_WORDS.winner,
    PAST_WORDS.place,
    WORDS.ordinal,
    WORDS.filler,
    WORDS.name,
    WORDS.whole,
    WORDS.given,
    WORDS.family,
    WORDS.person,
    WORDS.partner,
    WORDS.team,
  ];
  const headingOf = (column: number): string => layout.headings?.cells[column] ?? '';
  const trophyOf = (column: number): string =>
    wordsOf(parsePlace(headingOf(column)) ? '' : headingOf(column))
      .filter((word) => !plain.some((words) => words.has(word)))
      .join(' ');
  const groups = Map.groupBy(columns, (column) => (layout.isRecognised ? trophyOf(column) : ''));
  return [...groups].map(([trophy, own]) => ({
    title:
      trophy && (groups.size > 1 || !layout.roles.includes('title'))
        ? readName(cellOf(required(layout.headings), required(own[0])))
        : undefined,
    cellIn: (row) => joinedCell(row, own, ' / '),
  }));
}
