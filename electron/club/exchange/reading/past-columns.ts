// The columns that rankings, seasons and lists of champions have in common.
import type { ColumnRole } from '#engine/exchange/vocabulary';
import { hasLetter } from '#engine/text';
import type { Row } from './grid';
import { isVoid, parsePastDate, parsePlace, parsePoints, yearsIn } from './past-values';
import { PAST_WORDS } from './past-words';
import { peopleRoles } from './people-headings';
import type { Roles, Shape } from './shape';
import { mentions, says, WORDS, wordsOf } from './words';

export type Role = ColumnRole | null;

export const NAMES: Roles = ['name', 'given', 'family', 'team'];
export const SAMPLED_ROWS = 60;

export function namesAndPlace(row: Row, below: readonly Row[]): Roles {
  const people = peopleRoles(row, below, 'entries');
  const placeColumns = (test: (heading: string) => boolean): number[] =>
    columnsHeaded(row, test).filter((column) => !holds(below, column, isName));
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
export function totalColumn(
  row: Row,
  below: readonly Row[],
  except: readonly number[] = [],
): number {
  const isTotal = (heading: string): boolean =>
    mentions(heading, PAST_WORDS.total) &&
    (mentions(heading, PAST_WORDS.net) || !mentions(heading, PAST_WORDS.figure, PAST_WORDS.part));
  const totals = columnsHeaded(row, isTotal).filter(
    (column) => !except.includes(column) && !holds(below, column, (text) => !parsePoints(text)),
  );
  const headingOf = (column: number): string => row.cells[column] ?? '';
  const net = totals.find((column) => mentions(headingOf(column), PAST_WORDS.net));
  // Beside a plain total, one with a year is last year's.
  const plain = totals.findLast((column) => !yearsIn(headingOf(column)));
  const points = pointsColumns(row);
  return net ?? plain ?? totals.at(-1) ?? (points.length === 1 ? points[0] : undefined) ?? -1;
}

export function pointsColumns(row: Row): number[] {
  // Among other letters, `P` is played or lost.
  const letters = row.cells.filter((heading) => /^[a-mo-z]\.?$/i.test(heading));
  return columnsHeaded(
    row,
    (heading) =>
      says(heading, WORDS.score, PAST_WORDS.anySheet) ||
      /^(pti|pnt)\.?$/i.test(heading) ||
      (/^p\.?$/i.test(heading) && letters.length === 1),
  );
}

/** The place of those in a column headed `Winners`, `2°` or `Runner-up`. */
export function placeHeaded(heading: string): number | undefined {
  const isWinners = mentions(heading, PAST_WORDS.winner) && !mentions(heading, WORDS.score);
  const side = [WORDS.team, WORDS.person];
  const rest = wordsOf(heading).filter((word) => !side.some((words) => words.has(word)));
  const isNumberedSide = rest.length < wordsOf(heading).length && /^\d*$/.test(rest.join(''));
  if (mentions(heading, PAST_WORDS.vice)) return 2;
  if (isWinners) return 1;
  if (isNumberedSide || parsePastDate(heading)) return undefined;
  return parsePlace(heading) ?? parsePlace(rest.join(''));
}

/** Beside a column of winners, `Winner's club` is none. */
export function winnerColumns(row: Row, below: readonly Row[]): number[] {
  const all = columnsHeaded(row, (heading) => placeHeaded(heading) === 1).filter(
    (column) => !holds(below, column, parsePoints),
  );
  const plain = all.filter((column) => !mentions(row.cells[column] ?? '', PAST_WORDS.note));
  return plain.length > 0 ? plain : all;
}

export function isEventHeading(heading: string): boolean {
  return [WORDS.tournament, PAST_WORDS.title].some((words) =>
    says(heading, words, WORDS.name, WORDS.tournament, PAST_WORDS.title),
  );
}

/** The first row of several cells, where it has words above a column of figures. */
export function unknownHeadings(rows: readonly Row[]): Row | undefined {
  const index = rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1);
  const below = rows.slice(index + 1, index + 1 + SAMPLED_ROWS);
  const isFigure = (text: string): unknown => /\d/.test(text) && !isName(text);
  const headsFigures = (text: string, column: number): boolean =>
    isName(text) && !mentions(text, PAST_WORDS.absent) && holds(below, column, isFigure);
  return rows[index]?.cells.some(headsFigures) ? rows[index] : undefined;
}

/** Where the headings have told nothing, every column is a guess from its cells. */
export function orGuessedBy(bareRoles: (rows: readonly Row[]) => Roles): Shape['complete'] {
  return (known, headings, rows) => {
    if (!headings || known.length > 0) return { roles: known, guessed: [] };
    const roles = bareRoles(rows);
    return { roles, guessed: roles.flatMap((role, column) => (role ? column : [])) };
  };
}

export function columnsHeaded({ cells }: Row, test: (heading: string) => boolean): number[] {
  return cells.flatMap((heading, column) => (test(heading) ? column : []));
}

export function isName(text: string): boolean {
  return hasLetter(text) && !parsePlace(text) && !parsePoints(text) && !parsePastDate(text);
}

/** Whether most of a column's first cells pass the test, leaving out those that are `blank`. */
export function holds(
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
