// The shape of each kind of file.
import type { ColumnRole, ImportKind } from '#engine/exchange/vocabulary';
import { range } from '#engine/lists';
import { hasLetter } from '#engine/text';
import { crossRoles } from './cross-table';
import { widthOf, type Row } from './grid';
import { HONOURS_SHAPE } from './honours-shape';
import { PAST_WORDS } from './past-words';
import { holdsNumbers, peopleRoles } from './people-headings';
import { RANKINGS_SHAPE } from './rankings-shape';
import { completeResultRoles, unknownHeadings } from './result-contents';
import { resultRoles } from './result-headings';
import { SEASON_SHAPE } from './season-shape';
import { hasAny, type Roles, type Shape } from './shape';
import { says } from './words';

const OF_A_ROSTER: Roles = [
  'nickname',
  'status',
  'joined',
  'card',
  'phone',
  'email',
  'birth',
  'dues',
];

const SCORES: Roles = ['score-a', 'thirds-a', 'score-b', 'thirds-b'];

export const SHAPES: Record<ImportKind, Shape> = {
  members: {
    headingRoles: (row, below) => peopleRoles(row, below, 'members'),
    fewestRoles: 1,
    bareRoles: (rows) => bareNames(rows, 1),
    fit: ({ roles }) => (hasAny(roles, OF_A_ROSTER) ? 0.7 : roles.some(Boolean) ? 0.3 : 0),
  },
  entries: {
    headingRoles: (row, below) => peopleRoles(row, below, 'entries'),
    fewestRoles: 1,
    bareRoles: (rows) => bareNames(rows, 2),
    // They are only ever read for a tournament that asks for them.
    fit: () => 0,
  },
  results: {
    headingRoles: (row, below) => crossRoles(row, below) ?? resultRoles(row, below),
    fewestRoles: 2,
    unknownHeadings,
    complete: completeResultRoles,
    fit({ roles, headings, rows, guessed = [] }) {
      const form = formOfResults(roles);
      if (!form) {
        const { sides, scores } = resultParts(roles);
        // `Punti A` has lost its `Punti B`, while `Punti` alone is a ranking's.
        const score = headings?.cells[roles.findIndex((role) => SCORES.includes(role))] ?? '';
        const lacksOneScore = sides && /[ _][ab12]$/i.test(score);
        return lacksOneScore ? 0.6 : roles.includes('round') && scores ? 0.5 : 0;
      }
      if (form === 'cross-table') return 1;
      if (form === 'row-a-side') return roles.includes('round') ? 0.9 : 0.6;
      // A ranking of pairs has two columns of names and several of figures too.
      if (headings?.cells.some((text) => says(text, PAST_WORDS.place))) return 0.4;
      const isGuess = (['side-a', 'side-b', 'match'] as const).some((role) =>
        guessed.includes(roles.indexOf(role)),
      );
      if (!isGuess) return 1;
      // Any list may have two columns of words and two of figures, but in results the same names are in both.
      const namesIn = (role: ColumnRole): Set<unknown> =>
        new Set(rows.map(({ cells }) => cells[roles.indexOf(role)]));
      const areApart = namesIn('side-a').isDisjointFrom(namesIn('side-b'));
      return areApart && !roles.includes('result') ? 0.25 : 0.6;
    },
  },
  rankings: RANKINGS_SHAPE,
  season: SEASON_SHAPE,
  honours: HONOURS_SHAPE,
};

export type ResultForm = 'row-a-match' | 'row-a-side' | 'cross-table';

/** Undefined where columns are missing. */
export function formOfResults(roles: Roles): ResultForm | undefined {
  const has = (...wanted: ColumnRole[]): boolean => hasAny(roles, wanted);
  if (has('side-a') && has('opponent')) return 'cross-table';
  const { sides, scores } = resultParts(roles);
  if (sides && scores) return 'row-a-match';
  const isOneSide =
    has('side-a') && has('score-a', 'thirds-a') && !has('side-b', 'score-b', 'thirds-b');
  return isOneSide && has('table') ? 'row-a-side' : undefined;
}

/** Whether the columns tell who played, and how it ended. */
export function resultParts(roles: Roles): { sides: boolean; scores: boolean } {
  const has = (...wanted: ColumnRole[]): boolean => hasAny(roles, wanted);
  const [hasFirst, hasSecond] = [has('score-a', 'thirds-a'), has('score-b', 'thirds-b')];
  return {
    sides: has('match') || (has('side-a', 'winners') && has('side-b')),
    scores: has('result') || (hasFirst === hasSecond && (hasFirst || has('winners'))),
  };
}

/** With no headings, names are only recognised where nothing else could be meant. */
function bareNames(rows: readonly Row[], mostColumns: number): Roles {
  const columns = range(widthOf(rows));
  const filled = columns.filter((column) => rows.some((row) => row.cells[column]));
  const { names = [], numbers = [] } = Object.groupBy(filled, (column) =>
    holdsNumbers(rows, column) ? 'numbers' : 'names',
  );
  const hasUnknownHeadings = numbers.some((column) => hasLetter(rows[0]?.cells[column] ?? ''));
  if (hasUnknownHeadings || names.length > mostColumns) return [];
  return columns.map((column) => (names.includes(column) ? 'name' : null));
}
