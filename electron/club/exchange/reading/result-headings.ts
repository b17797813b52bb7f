import type { ColumnRole } from '#engine/exchange/vocabulary';
import { range } from '#engine/lists';
import type { Row } from './grid';
import type { Roles } from './shape';
import { isWord, WORDS, wordsOf } from './words';

type Letter = 'a' | 'b' | 'more';

interface SidedHeading {
  readonly subject: 'side' | 'score' | 'thirds';
  readonly letter: Letter | undefined;
  /** One of several columns of a side's players or games, as `Player A2` and `Points A2` are. */
  readonly isNumbered: boolean;
}

const SINGLE_ROLES = ['round', 'date', 'table', 'outcome', 'tournament'] as const;
const FORENAME = WORDS.given.difference(new Set(['first']));
const NAME_PARTS = [WORDS.name, FORENAME, WORDS.family];
const SIDE_WORDS = [
  WORDS.team,
  WORDS.person,
  WORDS.name,
  FORENAME,
  WORDS.opponent,
  WORDS.home,
  WORDS.away,
];
const SIDED_WORDS = [
  ...SIDE_WORDS,
  WORDS.score,
  WORDS.scored,
  WORDS.conceded,
  WORDS.thirds,
  WORDS.ordinal,
];
const JOINT = /(?=[ab]$)|(?<=^(?:heim|gast|auswarts|home|away))/;
const FURTHER_SIDES = ['c', 'd', 'e', '3', '4', '5'];
/** The initials of home and away, of casa and ospiti, and so on. */
const INITIALS = ['ha', 'hg', 'hv', 'lv', 'co', 'ct', 'cf'];

/** The roles of the columns of a file of results. Of two columns for one role, the first counts. */
export function resultRoles(row: Row, below: readonly Row[]): (ColumnRole | null)[] {
  const taken = new Set<string>();
  const take = (place: string): boolean => taken.size < taken.add(place).size;
  const headings = withoutInitials(row.cells.map(headingWords)).map((words) => ({
    words,
    sided: sidedHeading(words),
  }));
  // A third side has a score of its own, which the third player of two pairs has not.
  const isLargeTable = headings.some(
    ({ sided }) => sided?.letter === 'more' && sided.subject !== 'side',
  );

  // Of `Player 1` to `Player 4` nobody can tell who were partners, so the user must say.
  const hasSeats =
    !isLargeTable && headings.some(({ words }) => isSeat(words) && words.includes('3'));
  const isCount = (words: readonly string[], column: number): boolean =>
    isWord(words.join(), WORDS.maybeCount) && holdsCounts(below, column);

  // `Giocatore`, `Punti`, three times over.
  const timesOf = (words: readonly string[]): number =>
    headings.filter((other) => other.words.join() === words.join()).length;
  const isRepeated = (words: readonly string[]): boolean =>
    timesOf(words) > 2 &&
    headings.some(
      (other) =>
        other.sided &&
        other.words.join() !== words.join() &&
        timesOf(other.words) === timesOf(words),
    );

  // Headings that name their side choose first; `Coppia`, `Punti`, `Punti`, `Coppia` go by order.
  const roles = headings.map(({ words, sided }, column): ColumnRole | null => {
    if (isCount(words, column) || (hasSeats && isSeat(words))) return null;
    const single = singleRole(words);
    if (single) return take(single) ? single : null;
    if (!sided?.letter) return null;
    if (sided.letter === 'more') {
      return isLargeTable ? (sided.subject === 'side' ? 'side-more' : 'score-more') : null;
    }
    const isFree = take(placeOf(sided, sided.letter));
    return isFree || sided.isNumbered ? `${sided.subject}-${sided.letter}` : null;
  });
  const found = headings.map(({ words, sided }, column): ColumnRole | null => {
    if (roles[column]) return roles[column];
    if (hasSeats && isSeat(words)) return null;
    if (isCount(words, column)) {
      return singleRole(words) === 'date' && take('round') ? 'round' : null;
    }
    if (words.length === 1 && isWord(words.join(), WORDS.maybeOutcome)) {
      return holdsOutcomes(below, column) && take('outcome') ? 'outcome' : null;
    }
    if (!sided || sided.letter) return null;
    const letter = (['a', 'b'] as const).find((free) => take(placeOf(sided, free)));
    if (letter) return `${sided.subject}-${letter}`;
    return isRepeated(words) ? (sided.subject === 'side' ? 'side-more' : 'score-more') : null;
  });
  const words = headings.map((heading) => heading.words);
  return found.map((role, column) => role ?? sideBeside(column, found, words));
}

/** A partner belongs to the side just before it, and `Cognome A` to `Nome A` on either hand. */
function sideBeside(
  column: number,
  roles: Roles,
  headings: readonly string[][],
): ColumnRole | null {
  const [word = '', ...rest] = headings[column] ?? [];
  const sideAt = (at: number): ColumnRole | null =>
    roles[at] === 'side-a' || roles[at] === 'side-b' ? roles[at] : null;
  if (WORDS.partner.has(word)) return sideAt(column - 1);
  const partOf = (first = ''): number => NAME_PARTS.findIndex((part) => part.has(first));
  const isOtherPart = (at: number): boolean => {
    const [other, ...same] = headings[at] ?? [];
    return partOf(other) >= 0 && partOf(other) !== partOf(word) && String(same) === String(rest);
  };
  if (partOf(word) < 0) return null;
  const isFirstOfTwo =
    range(column).filter((at) => partOf(headings[at]?.[0]) >= 0).length % 2 === 0;
  const other = column + (isFirstOfTwo ? 1 : -1);
  return isOtherPart(other) ? sideAt(other) : null;
}

function placeOf({ subject }: SidedHeading, letter: Letter): string {
  return `${subject === 'side' ? 'side' : 'score'}-${letter}`;
}

function isSeat([first = '', second = '', ...more]: readonly string[]): boolean {
  return WORDS.person.has(first) && /^\d$/.test(second) && more.length === 0;
}

/** `SCOREA` and `Heimpunkte` have nothing to show where their last word starts. */
function headingWords(text: string): string[] {
  return wordsOf(text)
    .filter(
      (word, at, all) =>
        !WORDS.filler.has(word) ||
        (word === 'e' && all.slice(at + 1).every((next) => WORDS.thirds.has(next))),
    )
    .flatMap((word) => {
      const parts = word.split(JOINT);
      return !isSided(word) && parts.every(isSided) ? parts : word;
    });
}

/** Beside `team_h`, `team_a` is the away side, and not the first. */
function withoutInitials(headings: readonly string[][]): readonly string[][] {
  const initialOf = (words: readonly string[]): string | undefined =>
    words.length === 2 && words.some((word) => word.length > 1 && isSided(word))
      ? words.find((word) => /^\p{L}$/u.test(word))
      : undefined;
  const used = new Set(headings.flatMap((words) => initialOf(words) ?? []));
  const pair = INITIALS.find((two) => used.size === 2 && [...two].every((one) => used.has(one)));
  if (!pair) return headings;
  return headings.map((words) =>
    words.map((word) => (word === initialOf(words) ? (word === pair[0] ? 'a' : 'b') : word)),
  );
}

function isSided(word: string): boolean {
  return FURTHER_SIDES.includes(word) || SIDED_WORDS.some((known) => known.has(word));
}

function singleRole(words: readonly string[]): ColumnRole | undefined {
  const telling = words.filter((word) => !WORDS.number.has(word) && !WORDS.name.has(word));
  // `Data torneo` is a date, and `Tournament round` a round.
  return SINGLE_ROLES.find(
    (role) =>
      telling.some((word) => WORDS[role].has(word)) &&
      telling.every((word) => WORDS[role].has(word) || WORDS.tournament.has(word)),
  );
}

function sidedHeading(words: readonly string[]): SidedHeading | undefined {
  if (!words.every(isSided)) return undefined;
  const has = (known: ReadonlySet<string>): boolean => words.some((word) => known.has(word));

  let named: Letter | undefined;
  if (words.includes('a') || has(WORDS.home)) named = 'a';
  if (words.includes('b') || has(WORDS.away) || has(WORDS.opponent)) named = 'b';
  if (has(WORDS.scored) !== has(WORDS.conceded)) named = has(WORDS.scored) ? 'a' : 'b';
  const digit = words.find((word) => /\d/.test(word));
  const further = words.some((word) => FURTHER_SIDES.includes(word)) ? 'more' : undefined;
  const letter = named ?? further ?? (digit === '1' ? 'a' : digit === '2' ? 'b' : undefined);

  const isNumbered = named !== undefined && digit !== undefined;
  if (has(WORDS.thirds)) return { subject: 'thirds', letter, isNumbered };
  if ([WORDS.score, WORDS.scored, WORDS.conceded].some(has))
    return { subject: 'score', letter, isNumbered };
  return SIDE_WORDS.some(has) ? { subject: 'side', letter, isNumbered } : undefined;
}

function holdsOutcomes(rows: readonly Row[], column: number): boolean {
  const texts = new Set(rows.map((row) => row.cells[column] ?? ''));
  return [...texts].some((text) => isWord(text, WORDS.forfeit) || isWord(text, WORDS.excused));
}

function holdsCounts(rows: readonly Row[], column: number): boolean {
  const first = rows.find((row) => row.cells[column])?.cells[column];
  return /^\d{1,3}$/.test(first ?? '');
}
