import type { ColumnRole } from '#engine/exchange/vocabulary';
import type { Grid, Row } from './grid';

/** By column; null for one that is ignored. */
export type Roles = readonly (ColumnRole | null)[];

/** A sheet, with its headings found and a meaning given to each column. */
export interface Layout extends Pick<Grid, 'isSplitAtCommas'> {
  readonly sheet: number;
  /** The rows above the headings, or a bare list's title. */
  readonly titles: readonly Row[];
  readonly headings: Row | undefined;
  readonly isRecognised: boolean;
  readonly roles: Roles;
  /** The columns whose meaning was taken from their cells alone. */
  readonly guessed?: readonly number[];
  readonly rows: readonly Row[];
  /** Rows among the data that are none: totals, comments, the headings again. */
  readonly skipped: readonly Row[];
}

export type Completed = Required<Pick<Layout, 'roles' | 'guessed'>>;

/** How one kind of file is told from the others, and its columns from each other. */
export interface Shape {
  /** What each cell of `row` would stand for, were it the row of headings. */
  headingRoles(row: Row, below: readonly Row[]): Roles;
  /** A row with fewer known headings is none. */
  readonly fewestRoles: number;
  /** What the cells alone show, where there is no row of headings. */
  bareRoles?(rows: readonly Row[]): Roles;
  /** The row of headings, where too few of them are known for it to be found by its words. */
  unknownHeadings?(rows: readonly Row[]): Row | undefined;
  /** Adds what the cells show about the columns that the headings leave open. */
  complete?(roles: Roles, headings: Row | undefined, rows: readonly Row[]): Completed;
  /** From 0, where the sheet cannot be of this kind, to 1, where it can be of no other. */
  fit(layout: Layout): number;
}

export function hasAny(roles: Roles, wanted: Roles): boolean {
  return wanted.some((role) => roles.includes(role));
}
