// How rankings, a season's spreadsheet and a list of champions are told, and their columns.
import type { ColumnRole } from '#engine/exchange/vocabulary';
import { range } from '#engine/lists';
import { hasLetter } from '#engine/text';
import { looksLikeDate } from './dates';
import { widthOf, type Row } from './grid';
import {
  isAbsence,
  isVoid,
  parsePastDate,
  parsePlace,
  parsePoints,
  splitYear,
} from './past-values';
import { mentions, PAST_WORDS, says } from './past-words';
import { peopleRoles } from './people-headings';
import type { Layout, Roles, Shape } from './shape';
import { WORDS, wordsOf } from './words';

type Role = ColumnRole | null;

const SAMPLED_ROWS = 60;
const NAMES: Roles = ['name', 'given', 'family', 'team'];

export const PAST_SHAPES: Record<'rankings' | 'season' | 'honours', Shape> = {
  rankings: {
    headingRoles: rankingRoles,
    fewestRoles: 1,
    bareRoles: bareRankingRoles,
    fit: rankingFit,
  },
  season: { headingRoles: seasonRoles, fewestRoles: 2, fit: seasonFit },
  honours: {
    headingRoles: honourRoles,
    fewestRoles: 2,
    bareRoles: bareHonourRoles,
    fit: honoursFit,
  },
};

function rankingRoles(row: Row, below: readonly Row[]): Roles {
  const roles = namesAndPlace(row, below).map((role, column): Role => {
    const heading = row.cells[column] ?? '';
    if (role) return role;
    if (isWinners(heading) && holds(below, column, hasLetter)) return 'winners';
    if (says(heading, WORDS.date, PAST_WORDS.year) || says(heading, PAST_WORDS.year)) return 'date';
    if (isEventHeading(heading)) return 'tournament';
    if (says(heading, PAST_WORDS.game)) return 'game';
    return says(heading, PAST_WORDS.entrants, WORDS.number) ? 'entrants' : null;
  });
  if (!hasAny(roles, [...NAMES, 'winners'])) return [];
  // A day says more than a year beside it.
  const day = row.cells.findIndex((heading) => says(heading, WORDS.date));
  const single = roles.map((role, column) => {
    if (role === 'winners' && hasAny(roles, NAMES)) return null;
    if (role === 'date' && day >= 0) return column === day ? role : null;
    return NAMES.includes(role) || role === 'winners' || roles.indexOf(role) === column
      ? role
      : null;
  });
  const points = totalColumn(row, below);
  return points < 0 ? single : single.with(points, 'points');
}

function rankingFit({ roles, headings, rows }: Layout): number {
  if (roles.includes('winners')) return hasAny(roles, ['game', 'entrants']) ? 0.9 : 0.4;
  if (!hasAny(roles, NAMES)) return 0;
  const place = headings?.cells[roles.indexOf('place')] ?? '';
  if (mentions(place, PAST_WORDS.place)) return 0.8;
  if (roles.includes('points')) return 0.5;
  const isOrdinal = (row: Row): boolean => /^\d+(°|º|st|nd)/.test(row.cells[0] ?? '');
  return rows.slice(0, 2).every(isOrdinal) ? 0.5 : 0.2;
}

/** `1; Rossi / Bianchi; 8`, or the names alone. */
function bareRankingRoles(rows: readonly Row[]): Roles {
  const columns = range(widthOf(rows));
  const names = columns.filter((column) =>
    holds(rows, column, (text) => hasLetter(text) && !parsePlace(text) && !parsePoints(text)),
  );
  const [first] = names;
  if (first === undefined || names.length > 2) return [];
  const place = columns.find((column) => column < first && holds(rows, column, parsePlace));
  const figures = columns.filter((column) => column > first && holds(rows, column, parsePoints));
  const top = rows.find(({ cells }) => cells.filter(Boolean).length > 1)?.cells ?? [];
  const hasUnknownHeadings =
    figures.some((column) => hasLetter(top[column] ?? '') && !parsePoints(top[column] ?? '')) ||
    (place !== undefined && top[place] && !parsePlace(top[place]));
  if (hasUnknownHeadings) return [];
  return columns.map((column) => {
    if (names.includes(column)) return 'name';
    return column === place
      ? 'place'
      : figures.length === 1 && column === figures[0]
        ? 'points'
        : null;
  });
}

function seasonRoles(row: Row, below: readonly Row[]): Roles {
  const total = totalColumn(row, below);
  const roles = namesAndPlace(row, below).map((role, column): Role => {
    const heading = row.cells[column] ?? '';
    if (role || column === total) return role ?? 'total';
    const isNoNight =
      heading === '' ||
      mentions(heading, PAST_WORDS.total) ||
      says(heading, PAST_WORDS.place, WORDS.score, WORDS.number) ||
      says(heading, WORDS.person, WORDS.number) ||
      says(heading, PAST_WORDS.year) ||
      (mentions(heading, PAST_WORDS.figure, PAST_WORDS.note) && !isSurelyNight(heading)) ||
      (says(heading, WORDS.score) && pointsColumns(row).length === 1);
    if (isNoNight) return null;
    return isSurelyNight(heading) || holds(below, column, parsePoints, isAbsence) ? 'night' : null;
  });
  if (hasAny(roles, NAMES)) return roles;

  // The corner above the names is often left empty.
  const corner = row.cells.findIndex((text, column) => !text && holds(below, column, hasLetter));
  const sure = row.cells.filter((text, column) => column === total || isSurelyNight(text));
  return corner >= 0 && sure.length >= 2 ? roles.with(corner, 'name') : [];
}

function seasonFit({ roles, headings }: Layout): number {
  const nights = (headings?.cells ?? []).filter((_, column) => roles[column] === 'night');
  if (!hasAny(roles, NAMES) || !hasAny(roles, ['night', 'total'])) return 0;
  if (nights.filter(isSurelyNight).length >= 2) return 0.85;
  if (nights.length >= 2 && roles.includes('total')) return 0.75;
  return nights.length > 0 ? 0.45 : 0.25;
}

function honourRoles(row: Row, below: readonly Row[]): Roles {
  const people = namesAndPlace(row, below);
  const year = [PAST_WORDS.year, WORDS.date, PAST_WORDS.note]
    .flatMap((words) =>
      row.cells.flatMap((heading, column) => (says(heading, words) ? column : [])),
    )
    .find(
      (column) =>
        holds(below, column, parsePastDate) || says(row.cells[column] ?? '', PAST_WORDS.year),
    );
  if (year === undefined) return [];

  const winners = row.cells.map(
    (heading, column) => isWinners(heading) && !holds(below, column, parsePoints),
  );
  const hasWinners = winners.includes(true) || hasAny(people, NAMES);
  const title = hasWinners
    ? row.cells.findIndex((heading, column) => !winners[column] && isEventHeading(heading))
    : -1;
  return row.cells.map((heading, column): Role => {
    const role = people[column];
    if (column === year || column === title) return column === year ? 'year' : 'title';
    if (winners.includes(true)) return winners[column] ? 'winners' : null;
    if (role === 'place') return mentions(heading, PAST_WORDS.place) ? role : null;
    if (hasWinners) return role === 'name' || role === 'team' ? 'winners' : (role ?? null);
    // A column a trophy, headed by its name.
    const isOther = mentions(
      heading,
      PAST_WORDS.note,
      PAST_WORDS.runnerUp,
      PAST_WORDS.game,
      WORDS.date,
    );
    return heading && !isOther && holds(below, column, hasLetter) ? 'winners' : null;
  });
}

function honoursFit({ roles, headings, rows }: Layout): number {
  if (!hasAny(roles, ['winners', 'family'])) return 0;
  if (!headings) return rows.length > 1 ? 0.6 : 0.2;
  if (roles.includes('place')) return 0.3;
  if (headings.cells.some(isWinners)) return 0.85;
  return says(headings.cells[roles.indexOf('year')] ?? '', PAST_WORDS.year) ? 0.55 : 0.25;
}

/** `1987; Rossi`, `1987; Coppa; Rossi`, or `1987 Rossi` in one cell. */
function bareHonourRoles(rows: readonly Row[]): Roles {
  const columns = range(widthOf(rows));
  if (columns.length === 1) return holds(rows, 0, splitYear) ? ['winners'] : [];
  const year = columns.find((column) => holds(rows, column, parsePastDate));
  const texts = columns.filter((column) => column !== year && holds(rows, column, hasLetter));
  const titles = texts.filter((column) =>
    holds(rows, column, (text) => mentions(text, WORDS.tournament, PAST_WORDS.title)),
  );
  if (year === undefined || titles.length > 1 || texts.length - titles.length !== 1) return [];
  return columns.map((column) => {
    if (column === year) return 'year';
    return titles.includes(column) ? 'title' : texts.includes(column) ? 'winners' : null;
  });
}

/** A date, a month, a number, or `Serata 3`. */
export function isSurelyNight(heading: string): boolean {
  if (looksLikeDate(heading) || /^\d\d?[./-]\d\d?\.?$/.test(heading)) return true;
  if (looksLikeDate(`1 ${heading}`)) return true;
  const words = wordsOf(heading);
  const isCounted = words.some((word) => /^\d\d?$/.test(word));
  const named = mentions(heading, PAST_WORDS.night, WORDS.round, WORDS.tournament, WORDS.date);
  return isCounted && (named || parsePlace(heading) !== undefined);
}

function namesAndPlace(row: Row, below: readonly Row[]): Roles {
  const people = peopleRoles(row, below, 'entries');
  const placeColumns = (test: (heading: string) => boolean): number[] =>
    row.cells.flatMap((heading, column) =>
      test(heading) && !holds(below, column, (text) => hasLetter(text) && !parsePlace(text))
        ? column
        : [],
    );
  const named = placeColumns((heading) => says(heading, PAST_WORDS.place, PAST_WORDS.anySheet));
  // `N.` may as well head the numbers of the pairs or of their cards, which do not run from 1.
  const counts = (column: number): boolean =>
    below
      .slice(0, 2)
      .every(({ cells }, index) => (parsePlace(cells[column] ?? '') ?? Infinity) <= index + 1);
  const numbered = placeColumns(
    (heading) => heading === '#' || heading === '' || says(heading, WORDS.number),
  ).filter((column) => below.length > 0 && counts(column) && column < people.findIndex(Boolean));
  const [place] = [...named, ...numbered];
  return row.cells.map((_, column) => people[column] ?? (column === place ? 'place' : null));
}

/** The one that counts: a net total before any other, and a total before plain points. */
function totalColumn(row: Row, below: readonly Row[]): number {
  const totals = row.cells.flatMap((heading, column) => {
    const isOfPoints = !mentions(heading, PAST_WORDS.figure) || mentions(heading, PAST_WORDS.net);
    const isTotal = mentions(heading, PAST_WORDS.total) && isOfPoints;
    return isTotal && !holds(below, column, (text) => !parsePoints(text)) ? column : [];
  });
  const net = totals.find((column) => mentions(row.cells[column] ?? '', PAST_WORDS.net));
  const points = pointsColumns(row);
  return net ?? totals.at(-1) ?? (points.length === 1 ? points[0] : undefined) ?? -1;
}

function pointsColumns({ cells }: Row): number[] {
  return cells.flatMap((heading, column) =>
    says(heading, WORDS.score, PAST_WORDS.anySheet) || /^p(ti)?\.?$/i.test(heading) ? column : [],
  );
}

function isWinners(heading: string): boolean {
  const isFirst = says(
    heading,
    PAST_WORDS.first,
    PAST_WORDS.place,
    new Set(['st', 'o', 'classificato']),
  );
  return isFirst || (mentions(heading, PAST_WORDS.winner) && !mentions(heading, WORDS.score));
}

function isEventHeading(heading: string): boolean {
  return [WORDS.tournament, PAST_WORDS.title].some((words) =>
    says(heading, words, WORDS.name, WORDS.tournament, PAST_WORDS.title),
  );
}

function hasAny(roles: Roles, wanted: Roles): boolean {
  return wanted.some((role) => roles.includes(role));
}

/** Whether most of a column's first cells pass the test, leaving out those that are `blank`. */
function holds(
  rows: readonly Row[],
  column: number,
  test: (text: string) => unknown,
  blank = isVoid,
): boolean {
  const texts = rows
    .slice(0, SAMPLED_ROWS)
    .map((row) => row.cells[column] ?? '')
    .filter((text) => !blank(text));
  return texts.filter((text) => test(text)).length > texts.length / 2;
}
