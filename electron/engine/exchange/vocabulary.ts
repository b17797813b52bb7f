// The closed sets of files in and out.
import { formatThirds } from '../thirds';
import type { StandingsRules } from '../tournament/standings-rules';

/** What a file can be told to be by its contents. */
export const FILE_KINDS = ['results', 'members', 'rankings', 'season', 'honours'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

export const IMPORT_KINDS = [...FILE_KINDS, 'entries'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

/** What a column can hold, in each kind of file. */
export const ROLES_OF = {
  members: [
    'name',
    'given',
    'family',
    'nickname',
    'status',
    'joined',
    'card',
    'phone',
    'email',
    'birth',
    'dues',
    'since',
    'namesakes',
  ],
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
    'result',
    'match',
    'winners',
    'played',
    'group',
    'stage',
    'year',
    'game',
    'side-more',
    'score-more',
    'opponent',
    'settings',
  ],
  rankings: [
    'place',
    'name',
    'given',
    'family',
    'team',
    'points',
    'tournament',
    'date',
    'game',
    'entrants',
    'winners',
  ],
  season: ['place', 'name', 'given', 'family', 'team', 'night', 'total', 'game', 'settings'],
  honours: ['year', 'title', 'winners', 'given', 'family', 'place'],
} as const;
export type ColumnRole = (typeof ROLES_OF)[keyof typeof ROLES_OF][number];

/** A season or a tournament, or a tournament with one of its other tables in view. */
export const EVENT_KINDS = ['season', 'tournament', 'results', 'entrants', 'cross-table'] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

export const FILE_FORMATS = ['xlsx', 'csv', 'html'] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

/** Text is never read as a formula. Thirds show their fraction; dropped points do not count. */
export type TableCell =
  string | number | null | { readonly thirds: number } | { readonly dropped: number };

/** Any table on its way out, already in the user's language. */
export interface DataTable {
  readonly title: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly TableCell[])[];
}

/** How imported results are ranked, unless the user says otherwise. */
export const IMPORTED_RANKING: Pick<StandingsRules, 'points' | 'tiebreaks'> = {
  points: { win: 2, draw: 1, loss: 0 },
  tiebreaks: ['head-to-head', 'difference', 'scored'],
};

export const MEGABYTE = 1024 * 1024;

export const IMPORT_LIMITS = {
  fileMegabytes: 32,
  unpackedMegabytes: 100,
  rows: 200_000,
  columns: 256,
  cells: 5_000_000,
  /** A workbook stores a text once, however many cells show it. */
  characters: 105_000_000,
  tournaments: 20_000,
} as const;

/** Spreadsheets call their columns A to Z, then AA. */
export function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}

export function formatCell(cell: TableCell, formatNumber: (value: number) => string): string {
  if (cell === null || typeof cell === 'string') return cell ?? '';
  if (typeof cell === 'number') return formatNumber(cell);
  return 'thirds' in cell ? formatThirds(cell.thirds) : `[${formatNumber(cell.dropped)}]`;
}
