// A final order: a row a side, or a row a tournament with a column for each place.
import { range } from '#engine/lists';
import { hasLetter } from '#engine/text';
import { widthOf, type Row } from './grid';
import {
  holds,
  isEventHeading,
  isName,
  NAMES,
  namesAndPlace,
  orGuessedBy,
  placeHeaded,
  totalColumn,
  unknownHeadings,
  winnerColumns,
  type Role,
} from './past-columns';
import { parsePlace, parsePoints, splitPlace, splitPoints } from './past-values';
import { PAST_WORDS } from './past-words';
import { hasAny, type Layout, type Roles, type Shape } from './shape';
import { mentions, says, WORDS } from './words';

export const RANKINGS_SHAPE: Shape = {
  headingRoles,
  fewestRoles: 1,
  bareRoles,
  unknownHeadings,
  complete: orGuessedBy(bareRoles),
  fit,
};

function headingRoles(row: Row, below: readonly Row[]): Roles {
  const people = namesAndPlace(row, below);
  const winners = hasAny(people, NAMES) ? [] : winnerColumns(row, below);
  const day = row.cells.findIndex((heading) => says(heading, WORDS.date));
  const roles = row.cells.map((heading, column): Role => {
    const isLaterPlace = winners.length > 0 && (placeHeaded(heading) ?? 0) > 1;
    if (winners.includes(column) || isLaterPlace) {
      return holds(below, column, hasLetter) ? 'winners' : null;
    }
    // A day says more than a year beside it.
    if (says(heading, WORDS.date, PAST_WORDS.year) || says(heading, PAST_WORDS.year)) {
      return day < 0 || column === day ? 'date' : null;
    }
    if (isEventHeading(heading)) return 'tournament';
    if (says(heading, PAST_WORDS.game)) return 'game';
    return people[column] ?? (says(heading, PAST_WORDS.entrants, WORDS.number) ? 'entrants' : null);
  });
  const sides: Roles = [...NAMES, 'winners'];
  if (!hasAny(roles, sides)) return [];
  const points = totalColumn(row, below);
  return roles.map((role, column) => {
    if (column === points) return 'points';
    return sides.includes(role) || roles.indexOf(role) === column ? role : null;
  });
}

function fit({ roles, headings, rows }: Layout): number {
  if (roles.includes('winners')) {
    const hasDay = says(headings?.cells[roles.indexOf('date')] ?? '', WORDS.date);
    const isPodium = headings?.cells.some((heading) => (placeHeaded(heading) ?? 0) > 1);
    return roles.includes('entrants') || (hasDay && isPodium) ? 0.9 : isPodium ? 0.8 : 0.4;
  }
  if (!hasAny(roles, NAMES)) return 0;
  const place = headings?.cells[roles.indexOf('place')] ?? '';
  if (mentions(place, PAST_WORDS.place)) return 0.8;
  const endsInPoints = ({ cells: [text = '', ...others] }: Row): boolean =>
    !others.some(Boolean) && Boolean(splitPlace(text) && splitPoints(text));
  if (rows.slice(0, 3).every(endsInPoints)) return 0.5;
  // A roster has neither pairs nor a second place.
  const isPlaced = ({ cells }: Row): boolean => /^\d+(°|º|st|nd)| [/&+] /.test(cells.join(' '));
  return roles.includes('points') || rows.slice(0, 2).every(isPlaced) ? 0.5 : 0.2;
}

/** `1; Rossi / Bianchi; 8`, or the names alone. */
function bareRoles(rows: readonly Row[]): Roles {
  const columns = range(widthOf(rows));
  const names = columns.filter((column) => holds(rows, column, isName));
  const [first] = names;
  if (first === undefined || names.length > 2) return [];
  const place = columns.find((column) => column < first && holds(rows, column, parsePlace));
  const figures = columns.filter((column) => column > first && holds(rows, column, parsePoints));
  return columns.map((column) => {
    if (names.includes(column)) return 'name';
    if (column === place) return 'place';
    return figures.length === 1 && column === figures[0] ? 'points' : null;
  });
}
