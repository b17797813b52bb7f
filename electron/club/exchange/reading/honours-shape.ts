// A list of champions: a row a title, or a row a year with a column for each trophy.
import { range } from '#engine/lists';
import { hasLetter } from '#engine/text';
import { widthOf, type Row } from './grid';
import {
  columnsHeaded,
  holds,
  isEventHeading,
  NAMES,
  namesAndPlace,
  orGuessedBy,
  placeHeaded,
  unknownHeadings,
  winnerColumns,
  type Role,
} from './past-columns';
import { parsePastDate, splitYear } from './past-values';
import { namesEvent, PAST_WORDS } from './past-words';
import { hasAny, type Layout, type Roles, type Shape } from './shape';
import { mentions, says, WORDS } from './words';

export const HONOURS_SHAPE: Shape = {
  headingRoles,
  fewestRoles: 2,
  bareRoles,
  unknownHeadings,
  complete: orGuessedBy(bareRoles),
  fit,
};

function headingRoles(row: Row, below: readonly Row[]): Roles {
  const people = namesAndPlace(row, below);
  const year = [PAST_WORDS.year, WORDS.date, PAST_WORDS.note]
    .flatMap((words) => columnsHeaded(row, (heading) => says(heading, words)))
    .find(
      (column) =>
        holds(below, column, parsePastDate) || says(row.cells[column] ?? '', PAST_WORDS.year),
    );
  if (year === undefined) return [];

  const winners = winnerColumns(row, below);
  const hasWinners = winners.length > 0 || hasAny(people, NAMES);
  return row.cells.map((heading, column): Role => {
    const role = people[column];
    if (column === year) return 'year';
    if (winners.includes(column)) return 'winners';
    // A game or a class is a part of the title: `Coppa`, `Scopa`, `Donne`.
    const isOfTitle = says(heading, PAST_WORDS.game) || says(heading, PAST_WORDS.division);
    if (isOfTitle || (hasWinners && isEventHeading(heading))) return 'title';
    if (winners.length > 0) return null;
    if (role === 'place') return mentions(heading, PAST_WORDS.place) ? role : null;
    if (hasWinners) return role === 'name' || role === 'team' ? 'winners' : (role ?? null);
    const isOther =
      mentions(heading, PAST_WORDS.note, WORDS.date) ||
      placeHeaded(heading) ||
      holds(below, column, namesEvent);
    return heading && !isOther && holds(below, column, hasLetter) ? 'winners' : null;
  });
}

function fit({ roles, headings, rows, isRecognised }: Layout): number {
  if (!hasAny(roles, ['winners', 'family'])) return 0;
  if (!headings) return rows.length > 1 ? 0.6 : 0.2;
  // Names beside dates may as well be a roster.
  if (!isRecognised) return roles[0] === 'year' ? 0.5 : 0.2;
  if (roles.includes('place')) return 0.3;
  if (winnerColumns(headings, rows).length > 0) return 0.85;
  return says(headings.cells[roles.indexOf('year')] ?? '', PAST_WORDS.year) ? 0.55 : 0.25;
}

/** `1987; Rossi`, `1987; Coppa; Rossi`, or `1987 Rossi` in one cell. */
function bareRoles(rows: readonly Row[]): Roles {
  const columns = range(widthOf(rows));
  if (columns.length === 1) return holds(rows, 0, splitYear) ? ['winners'] : [];
  const year = columns.find((column) => holds(rows, column, parsePastDate));
  const texts = columns.filter((column) => column !== year && holds(rows, column, hasLetter));
  const titles = texts.filter((column) => holds(rows, column, namesEvent));
  if (year === undefined || titles.length > 1 || texts.length - titles.length !== 1) return [];
  return columns.map((column) => {
    if (column === year) return 'year';
    return titles.includes(column) ? 'title' : texts.includes(column) ? 'winners' : null;
  });
}
