// A season's spreadsheet: a row a member, a column a night, and perhaps a total.
import { HUNDREDTHS } from '#engine/league/vocabulary';
import { addsUp, bestNightsBehind } from '#engine/league/written';
import { range } from '#engine/lists';
import { looksLikeDate } from './dates';
import { readNightHeading, settingHeaded } from './exported-season';
import { widthOf, type Row } from './grid';
import {
  columnsHeaded,
  holds,
  isName,
  NAMES,
  namesAndPlace,
  pointsColumns,
  SAMPLED_ROWS,
  totalColumn,
  unknownHeadings,
  type Role,
} from './past-columns';
import { isAbsence, parsePlace, parsePoints } from './past-values';
import { PAST_WORDS } from './past-words';
import { hasAny, type Completed, type Layout, type Roles, type Shape } from './shape';
import { isWord, mentions, says, WORDS, wordsOf } from './words';

export const SEASON_SHAPE: Shape = { headingRoles, fewestRoles: 2, unknownHeadings, complete, fit };

/** A date, a month, a number, or `Serata 3`. */
export function isSurelyNight(heading: string): boolean {
  if (readNightHeading(heading) || /^\d\d?[./-]\d\d?([./-]\d*)?$/.test(heading)) return true;
  if (looksLikeDate(heading) || looksLikeDate(`1 ${heading}`)) return true;
  const isCounted = wordsOf(heading).some((word) => /^\d\d?$/.test(word));
  const isNamed = mentions(heading, PAST_WORDS.night, WORDS.round, WORDS.tournament, WORDS.date);
  return isCounted && (isNamed || parsePlace(heading) !== undefined);
}

function headingRoles(row: Row, below: readonly Row[]): Roles {
  const exported = columnsHeaded(row, (heading) => readNightHeading(heading) !== undefined);
  const total = totalColumn(row, below, exported);
  const hasOnePoints = pointsColumns(row).length === 1;
  const parts = partsOfNights(below[0]);
  const known = namesAndPlace(row, below);
  const roles = range(Math.max(known.length, parts.length)).map((column): Role => {
    const role = known[column];
    const heading = row.cells[column] ?? '';
    if (exported.includes(column)) return 'night';
    if (settingHeaded(heading)) return heading === 'game' ? 'game' : 'settings';
    if (column === total) return 'total';
    if (parts[column] && !role) return says(parts[column], WORDS.score) ? 'night' : null;
    // Each night may have its own place, beside its points.
    if (role === 'place' && row.cells.lastIndexOf(heading) > column && heading) return null;
    if (role) return role;
    if (isNoNight(heading) || (says(heading, WORDS.score) && hasOnePoints)) return null;
    return isSurelyNight(heading) || holdsPoints(below, column) ? 'night' : null;
  });
  if (hasAny(roles, NAMES)) return roles;

  // The corner above the names is often left empty.
  const corner = row.cells.findIndex((text, column) => !text && holds(below, column, isName));
  const headed = row.cells.filter(
    (text, column) => roles[column] && (isName(text) || isSurelyNight(text)),
  );
  return corner >= 0 && headed.length >= 2 ? roles.with(corner, 'name') : [];
}

/** A second row of headings may give each night several columns: `Pos`, `Punti`. */
function partsOfNights(row: Row | undefined): readonly string[] {
  const points = row?.cells.filter((text) => says(text, WORDS.score)) ?? [];
  return row && points.length > 1 ? row.cells : [];
}

function isNoNight(heading: string): boolean {
  return (
    heading === '' ||
    heading === '#' ||
    mentions(heading, PAST_WORDS.total) ||
    says(heading, PAST_WORDS.place, WORDS.score, WORDS.number) ||
    says(heading, WORDS.number, WORDS.person) ||
    says(heading, WORDS.person) ||
    says(heading, PAST_WORDS.year, WORDS.birth) ||
    says(heading, WORDS.birth, WORDS.date) ||
    isWord(heading, PAST_WORDS.tally) ||
    (mentions(heading, PAST_WORDS.figure, PAST_WORDS.note) && !isSurelyNight(heading))
  );
}

function holdsPoints(rows: readonly Row[], column: number): boolean {
  return holds(rows, column, parsePoints, isAbsence);
}

function complete(known: Roles, headings: Row | undefined, rows: readonly Row[]): Completed {
  const { roles, guessed } = known.length > 0 ? { roles: known, guessed: [] } : byCells(rows);
  const total = roles.includes('total') ? undefined : unnamedTotal(roles, headings, rows);
  if (total === undefined) return { roles, guessed };
  return { roles: roles.with(total, 'total'), guessed: [...new Set([...guessed, total])] };
}

/** One column of names, and figures to its right. Only it is called a guess: there are many nights. */
function byCells(rows: readonly Row[]): Completed {
  const columns = range(widthOf(rows));
  const [name, other] = columns.filter((column) => holds(rows, column, isName, isAbsence));
  const nights = columns.filter((column) => column > (name ?? 0) && holdsPoints(rows, column));
  if (name === undefined || other !== undefined || nights.length < 2)
    return { roles: [], guessed: [] };
  const roleOf = (column: number): Role =>
    column === name ? 'name' : nights.includes(column) ? 'night' : null;
  return { roles: columns.map(roleOf), guessed: [name] };
}

/** The first or last column of figures, where it is what the others, or the best of them, add up to. */
function unnamedTotal(
  roles: Roles,
  headings: Row | undefined,
  all: readonly Row[],
): number | undefined {
  const nights = nightColumns(roles);
  const isTotal = (column: number): boolean =>
    !isSurelyNight(headings?.cells[column] ?? '') && isSumOf(all, column, nights);
  return nights.length < 3 ? undefined : [...nights.slice(-1), ...nights.slice(0, 1)].find(isTotal);
}

function nightColumns(roles: Roles): number[] {
  return roles.flatMap((role, column) => (role === 'night' ? column : []));
}

function isSumOf(rows: readonly Row[], column: number, nights: readonly number[]): boolean {
  const figure = ({ cells }: Row, at: number): number[] => {
    const points = parsePoints(cells[at] ?? '');
    return points ? [points.value * HUNDREDTHS] : [];
  };
  const others = nights.filter((night) => night !== column);
  const sums = rows.slice(0, SAMPLED_ROWS).flatMap((row) =>
    figure(row, column).map((total) => ({
      total,
      nights: others.flatMap((night) => figure(row, night)),
    })),
  );
  const right = sums.filter((row) => addsUp(row, null));
  // A sum done by hand has its slips.
  return right.length > Math.max(1, sums.length / 2) || (bestNightsBehind(sums) ?? 0) > 1;
}

function fit({ roles, headings, rows, isRecognised }: Layout): number {
  const nights = nightColumns(roles).map((column) => headings?.cells[column] ?? '');
  if (!hasAny(roles, NAMES) || !hasAny(roles, ['night', 'total'])) return 0;
  if (roles.includes('settings') || nights.filter(isSurelyNight).length >= 2) return 0.85;
  if (nights.length >= 2 && roles.includes('total')) {
    // A night's ranking numbers its games, while a season may name its nights: `Natale`, `Pasqua`.
    const areNamed = nights.every((heading) => /^\D{5,}$/.test(heading));
    return areNamed && isSumOf(rows, roles.indexOf('total'), nightColumns(roles)) ? 0.82 : 0.75;
  }
  return nights.length > 0 && isRecognised ? 0.45 : 0.25;
}
