// A cross table has a row and a column for each entrant, and nothing where they meet themselves.
import { range } from '#engine/lists';
import { hasLetter, nameKey } from '#engine/text';
import type { Row } from './grid';
import { splitScores } from './joined-cells';
import type { Roles } from './shape';

export interface CrossTable {
  readonly nameColumn: number;
  readonly rows: readonly Row[];
  /** For each of `rows`, the column in which it is the opponent. */
  readonly columns: readonly number[];
}

const LAST_NAME_COLUMN = 4;
const DIAGONAL = /^([^\p{L}\d]*|x+|0)$/iu;
const FEWEST_BY_POSITION = 3;

export function crossRoles(headings: Row, below: readonly Row[]): Roles | undefined {
  for (const nameColumn of range(LAST_NAME_COLUMN)) {
    const table = byName(headings, below, nameColumn) ?? byPosition(headings, below, nameColumn);
    if (!table || !hasEmptyDiagonal(table) || !hasResults(table)) continue;
    const opponents = new Set(table.columns);
    return range(headings.cells.length).map((column) =>
      column === nameColumn ? 'side-a' : opponents.has(column) ? 'opponent' : null,
    );
  }
  return undefined;
}

/** Columns that are not headed by the rows' names are in the rows' order. */
export function crossTableOf(
  headings: Row | undefined,
  rows: readonly Row[],
  roles: Roles,
): CrossTable {
  const nameColumn = roles.indexOf('side-a');
  const columns = roles.flatMap((role, column) => (role === 'opponent' ? column : []));
  const named = headings && byName(headings, rows, nameColumn);
  return named?.columns.length === columns.length
    ? named
    : { nameColumn, columns, rows: rows.slice(0, columns.length) };
}

function byName(headings: Row, below: readonly Row[], nameColumn: number): CrossTable | undefined {
  const firstName = below[0]?.cells[nameColumn] ?? '';
  if (!hasLetter(firstName)) return undefined;
  const columnOf = new Map(headings.cells.map((text, column) => [nameKey(text), column]));
  const columns: number[] = [];
  for (const { cells } of below) {
    const name = cells[nameColumn] ?? '';
    const column = columnOf.get(nameKey(name)) ?? -1;
    if (!name || column <= nameColumn || columns.includes(column)) break;
    columns.push(column);
  }
  const rows = below.slice(0, columns.length);
  const isCutShort = below[rows.length]?.cells.some((text) => splitScores(text));
  return rows.length > 1 && !isCutShort ? { nameColumn, rows, columns } : undefined;
}

/** Under `1, 2, 3` or `A, B, C`, or under names cut short, which only whole results can confirm. */
function byPosition(
  headings: Row,
  below: readonly Row[],
  nameColumn: number,
): CrossTable | undefined {
  const end = below
    .slice(0, headings.cells.length)
    .findIndex(({ cells }) => !hasLetter(cells[nameColumn] ?? ''));
  const named = below.slice(0, end < 0 ? headings.cells.length : end);
  const isScore = (text = ''): boolean => splitScores(text) !== undefined;
  const last = named.findLastIndex(({ cells }) => cells.some((text) => /\d/.test(text)));
  // In half a table, the last row is empty.
  for (const size of [last + 2, last + 1, countedHeadings(headings)]) {
    const rows = named.slice(0, size);
    if (rows.length < FEWEST_BY_POSITION) continue;
    for (let first = nameColumn + 1; first + rows.length <= headings.cells.length; first++) {
      const columns = rows.map((_, index) => first + index);
      const table = { nameColumn, rows, columns };
      if (!hasEmptyDiagonal(table)) continue;
      const isCounted = columns.every((column, index) =>
        [String(index + 1), String.fromCharCode(65 + index)].includes(headings.cells[column] ?? ''),
      );
      const filled = columns.filter((column) => rows.some(({ cells }) => isScore(cells[column])));
      if (isCounted || filled.length >= rows.length - 1) return table;
    }
  }
  return undefined;
}

function countedHeadings({ cells }: Row): number {
  return cells.filter((text) => /^\d+$/.test(text)).length;
}

function hasEmptyDiagonal({ rows, columns }: CrossTable): boolean {
  return rows.every(({ cells }, index) => DIAGONAL.test(cells[columns[index] ?? -1] ?? ''));
}

function hasResults({ rows, columns }: CrossTable): boolean {
  return rows.some(({ cells }) =>
    columns.some((column) => /\d|^[wvsgp]$/i.test(cells[column] ?? '')),
  );
}
