// The closed sets of files in and out.

export const IMPORT_KINDS = ['members', 'entries', 'results'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

/** What a column can hold, in each kind of file. */
export const ROLES_OF = {
  members: ['name', 'given', 'family', 'nickname'],
  entries: ['name', 'given', 'family', 'team'],
  results: [
    'round',
    'side-a',
    'score-a',
    'score-b',
    'side-b',
    'thirds-a',
    'thirds-b',
    'tournament',
    'date',
    'table',
    'outcome',
  ],
} as const satisfies Record<ImportKind, readonly string[]>;
export type ColumnRole = (typeof ROLES_OF)[ImportKind][number];

export const TABLE_FORMATS = ['xlsx', 'csv'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

/** Text is never read as a formula; a score in thirds is shown with its fraction. */
export type TableCell = string | number | null | { readonly thirds: number };

/** Any table on its way out, already in the user's language. */
export interface Table {
  readonly title: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly TableCell[])[];
}

export const MEGABYTE = 1024 * 1024;

export const IMPORT_LIMITS = {
  fileMegabytes: 32,
  unpackedMegabytes: 100,
  rows: 200_000,
  columns: 256,
  cells: 5_000_000,
  tournaments: 20_000,
  entrants: 5000,
} as const;

/** Spreadsheets call their columns A to Z, then AA. */
export function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}
