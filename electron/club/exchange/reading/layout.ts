// Which sheet holds the list, where it starts, and what each column is.
import { IMPORT_LIMITS, type ColumnRole, type ImportKind } from '#engine/exchange/vocabulary';
import { range } from '#engine/lists';
import { refuse, required } from '#engine/refusal';
import { hasLetter, nameKey } from '#engine/text';
import { cellOf, refuseTooManyRows, widthOf, type Cell, type Grid, type Row } from './grid';
import { findHeader, listsPeople } from './header';
import { yearsIn } from './past-values';
import type { Completed, Layout, Roles } from './shape';
import { SHAPES } from './shapes';
import { isWord, mentions, WORDS } from './words';

/** What the user has corrected in the preview. */
export interface LayoutChoices {
  readonly sheet?: number;
  /** Of a workbook with a sheet a season, the one of this name or year is read. */
  readonly season?: string;
  readonly roles?: Roles;
  /** Only asked where no heading was recognised. */
  readonly startsWithHeadings?: boolean;
}

export type { Layout };

/** The cells of a file, and the kind of file that they are read as. */
export interface Sheets {
  readonly kind: ImportKind;
  /** Never empty, and neither is any of them. */
  readonly grids: readonly Grid[];
}

export function layOut(source: Sheets, choices: LayoutChoices = {}): Layout {
  const shape = SHAPES[source.kind];
  const sheet = choices.sheet ?? sheetOfSeason(source, choices) ?? likeliestSheet(source);
  const grid = source.grids[sheet] ?? refuse('exchange.no-such-sheet');
  const header = findHeader(grid.rows, source.kind);
  const unknown = (): Row | undefined =>
    choices.startsWithHeadings === false
      ? undefined
      : (shape.unknownHeadings?.(grid.rows) ??
        (choices.startsWithHeadings ? grid.rows[0] : undefined));
  const headings = header?.row ?? unknown();

  const start = headings ? grid.rows.indexOf(headings) : -1;
  const body = grid.rows.slice(start + 1);
  const units = source.kind === 'results' && body[0] && holdsUnits(body[0]) ? body[0] : undefined;
  const isData = (row: Row, index: number): boolean =>
    row !== units &&
    !isAside(row, headings, index === body.length - 1) &&
    !(!headings && isTitle(row, index));
  const { data = [], aside = [] } = Object.groupBy(body, (row, index) =>
    isData(row, index) ? 'data' : 'aside',
  );
  if (data.length > IMPORT_LIMITS.rows) refuseTooManyRows();

  const found = (): Completed => {
    const byWords =
      header?.roles ?? (headings && shape.complete && shape.headingRoles(headings, data));
    const roles = byWords ?? shape.bareRoles?.(data) ?? [];
    const completed = shape.complete?.(roles, headings, data) ?? { roles, guessed: [] };
    return { ...completed, roles: inUnits(completed.roles, units) };
  };
  const { roles, guessed } = choices.roles ? { roles: choices.roles, guessed: [] } : found();
  const width = Math.max(widthOf(data), headings?.cells.length ?? 0);
  return {
    sheet,
    isSplitAtCommas: grid.isSplitAtCommas,
    titles: headings ? grid.rows.slice(0, start) : grid.rows.slice(0, 1).filter(isTitle),
    headings,
    isRecognised: header !== undefined,
    roles: range(width).map((column) => roles[column] ?? null),
    guessed,
    rows: data,
    skipped: aside,
  };
}

export function columnsOf(layout: Layout, role: ColumnRole): number[] {
  return layout.roles.flatMap((held, column) => (held === role ? column : []));
}

/** Of the first of these roles that has a column; -1 where none has. */
export function columnOf(layout: Layout, ...roles: readonly ColumnRole[]): number {
  return roles.flatMap((role) => columnsOf(layout, role))[0] ?? -1;
}

export function filledCells(row: Row, columns: readonly number[]): Cell[] {
  return columns.map((column) => cellOf(row, column)).filter((cell) => cell.text);
}

function sheetOfSeason({ kind, grids }: Sheets, { season }: LayoutChoices): number | undefined {
  if (kind !== 'season' || !season) return undefined;
  const keyOf = (name: string): string => JSON.stringify(yearsIn(name) ?? nameKey(name));
  const same = grids.flatMap(({ name }, sheet) => (keyOf(name) === keyOf(season) ? sheet : []));
  return same.length === 1 ? same[0] : undefined;
}

/** The one that fits best, or has the best header and something below it; else the longest. */
function likeliestSheet(source: Sheets): number {
  const { grids, kind } = source;
  if (grids.length === 1) return 0;
  const rated = grids.map(({ rows }, sheet) => {
    const header = findHeader(rows, kind);
    const weight = header && header.index < rows.length - 1 ? header.weight : 0;
    const layout = listsPeople(kind) ? undefined : layOut(source, { sheet });
    const fit = layout?.rows.length ? SHAPES[kind].fit(layout) : 0;
    return { sheet, fit, weight, length: rows.length };
  });
  rated.sort((a, b) => b.fit - a.fit || b.weight - a.weight || b.length - a.length);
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
    /^([([].*[)\]]|-)$/.test(text) || isWord(text, WORDS.score) || isWord(text, WORDS.thirds);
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
  return others.length === 0 && mentions(text ?? '', WORDS.title);
}
