// Which sheet holds the list, where it starts, and what each column is.
import { IMPORT_LIMITS, type ColumnRole, type ImportKind } from '#engine/exchange/vocabulary';
import { range } from '#engine/lists';
import { refuse, required } from '#engine/refusal';
import { hasLetter } from '#engine/text';
import { cellOf, refuseTooManyRows, widthOf, type Cell, type Grid, type Row } from './grid';
import { findHeader } from './header';
import { holdsNumbers } from './people-headings';
import type { Layout, Roles } from './shape';
import type { Source } from './source';
import { isWord, WORDS, wordsOf } from './words';

/** What the user has corrected in the preview. */
export interface LayoutChoices {
  readonly sheet?: number;
  readonly roles?: Roles;
  /** Only asked where no heading was recognised. */
  readonly startsWithHeadings?: boolean;
}

export type { Layout };

export function layOut(source: Source, choices: LayoutChoices = {}): Layout {
  const sheet = choices.sheet ?? likeliestSheet(source);
  const grid = source.grids[sheet] ?? refuse('exchange.no-such-sheet');
  const header = findHeader(grid.rows, source.kind);
  const headings = header?.row ?? (choices.startsWithHeadings ? grid.rows[0] : undefined);

  const body = headings ? grid.rows.slice(grid.rows.indexOf(headings) + 1) : grid.rows;
  const units = source.kind === 'results' && body[0] && holdsUnits(body[0]) ? body[0] : undefined;
  const isData = (row: Row, index: number): boolean =>
    row !== units &&
    !isAside(row, headings, index === body.length - 1) &&
    !(!headings && isTitle(row, index));
  const { data = [], aside = [] } = Object.groupBy(body, (row, index) =>
    isData(row, index) ? 'data' : 'aside',
  );
  if (data.length > IMPORT_LIMITS.rows) {
    refuseTooManyRows();
  }

  const found =
    choices.roles ?? (header ? inUnits(header.roles, units) : bareListRoles(data, source.kind));
  const width = Math.max(widthOf(data), headings?.cells.length ?? 0);
  const roles = range(width).map((column) => found[column] ?? null);
  const { isSplitAtCommas } = grid;
  return {
    sheet,
    isSplitAtCommas,
    titles: headings
      ? grid.rows.slice(0, grid.rows.indexOf(headings))
      : grid.rows.slice(0, 1).filter(isTitle),
    headings,
    isRecognised: header !== undefined,
    roles,
    rows: data,
    skipped: aside,
  };
}

export function columnsOf(layout: Layout, role: ColumnRole): number[] {
  return layout.roles.flatMap((held, column) => (held === role ? column : []));
}

export function filledCells(row: Row, columns: readonly number[]): Cell[] {
  return columns.map((column) => cellOf(row, column)).filter((cell) => cell.text);
}

/** The one with the best header and something below it; among bare lists, the longest. */
function likeliestSheet({ grids, kind }: Source): number {
  if (grids.length === 1) return 0;
  const rated = grids.map(({ rows }: Grid, sheet) => {
    const header = findHeader(rows, kind);
    const weight = header && header.index < rows.length - 1 ? header.weight : 0;
    return { sheet, weight, length: rows.length };
  });
  rated.sort((first, second) => second.weight - first.weight || second.length - first.length);
  return required(rated[0]).sheet;
}

function isAside(row: Row, headings: Row | undefined, isLast: boolean): boolean {
  const [first = '', ...others] = row.cells.filter(Boolean);
  if (/^(# |```)/.test(first)) return true;
  if (headings?.cells.every((text, column) => text === row.cells[column])) return true;
  // `Somma` is a family name too, so a total has nothing but figures beside it.
  if (!isLast || others.some((text) => hasLetter(text) && !/\d/.test(text))) return false;
  return isWord(first.replace(/\b(soci|iscritti|members)\b|\d/gi, ''), WORDS.total);
}

/** A second row of headings, such as `(points)` or `terzi` below each score. */
function holdsUnits({ cells }: Row): boolean {
  const isUnit = (text: string): boolean =>
    /^[([].*[)\]]$/.test(text) || isWord(text, WORDS.score) || isWord(text, WORDS.thirds);
  return cells.filter(Boolean).every(isUnit);
}

function inUnits(roles: Roles, units: Row | undefined): Roles {
  return roles.map((role, column) => {
    if (!isWord(units?.cells[column] ?? '', WORDS.thirds)) return role;
    return role === 'score-a' ? 'thirds-a' : role === 'score-b' ? 'thirds-b' : role;
  });
}

function isTitle(row: Row, index: number): boolean {
  if (index > 0) return false;
  const [text, ...others] = row.cells.filter(Boolean);
  return others.length === 0 && wordsOf(text ?? '').some((word) => WORDS.title.has(word));
}

/** With no headings, names are only recognised where nothing else could be meant. */
function bareListRoles(rows: readonly Row[], kind: ImportKind): Roles {
  if (kind === 'results') return [];
  const columns = range(widthOf(rows));
  const filled = columns.filter((column) => rows.some((row) => row.cells[column]));
  const { names = [], numbers = [] } = Object.groupBy(filled, (column) =>
    holdsNumbers(rows, column) ? 'numbers' : 'names',
  );
  const hasUnknownHeadings = numbers.some((column) => hasLetter(rows[0]?.cells[column] ?? ''));
  if (hasUnknownHeadings || names.length > (kind === 'members' ? 1 : 2)) return [];
  return columns.map((column) => (names.includes(column) ? 'name' : null));
}
