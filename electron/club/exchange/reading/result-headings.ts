import type { ColumnRole } from '#engine/exchange/vocabulary';
import type { Row } from './grid';
import { isWord, WORDS, wordsOf } from './words';

type Letter = 'a' | 'b';

interface SidedHeading {
  readonly subject: 'side' | 'score' | 'thirds';
  readonly letter: Letter | undefined;
  /** One of several columns of a side's players, as `Player A2` is. */
  readonly isNumbered: boolean;
}

const SINGLE_ROLES = ['round', 'date', 'table', 'outcome', 'tournament'] as const;
const SIDE_WORDS = [WORDS.team, WORDS.person, WORDS.name, WORDS.opponent, WORDS.home, WORDS.away];
const SIDED_WORDS = [...SIDE_WORDS, WORDS.score, WORDS.thirds, WORDS.ordinal];
const JOINT = /(?=[ab]$)|(?<=^(?:heim|gast|auswarts))/;

/** The roles of the columns of a file of results. Of two columns for one role, the first counts. */
export function resultRoles(row: Row, below: readonly Row[]): (ColumnRole | null)[] {
  const taken = new Set<string>();
  const take = (place: string): boolean => taken.size < taken.add(place).size;
  const headings = row.cells.map((text) => {
    const words = headingWords(text);
    return { words, sided: sidedHeading(words) };
  });

  // Of `Player 1` to `Player 4` nobody can tell who were partners, so the user must say.
  const hasSeats = headings.some(({ words }) => isSeat(words) && words.includes('3'));
  const isCount = (words: readonly string[], column: number): boolean =>
    isWord(words.join(), WORDS.maybeCount) && holdsCounts(below, column);

  // Headings that name their side choose first; `Coppia`, `Punti`, `Punti`, `Coppia` go by order.
  const roles = headings.map(({ words, sided }, column): ColumnRole | null => {
    if (isCount(words, column) || (hasSeats && isSeat(words))) return null;
    const single = singleRole(words);
    if (single) return take(single) ? single : null;
    if (!sided?.letter) return null;
    const isFree = take(placeOf(sided, sided.letter));
    return isFree || sided.isNumbered ? `${sided.subject}-${sided.letter}` : null;
  });
  return headings.map(({ words, sided }, column): ColumnRole | null => {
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
    return letter ? `${sided.subject}-${letter}` : null;
  });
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
    .filter((word) => !WORDS.filler.has(word))
    .flatMap((word) => {
      const parts = word.split(JOINT);
      return !isSided(word) && parts.every(isSided) ? parts : word;
    });
}

function isSided(word: string): boolean {
  return SIDED_WORDS.some((known) => known.has(word));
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
  const digit = words.find((word) => /\d/.test(word));
  const letter = named ?? (digit === '1' ? 'a' : digit === '2' ? 'b' : undefined);

  if (has(WORDS.thirds)) return { subject: 'thirds', letter, isNumbered: false };
  if (has(WORDS.score)) return { subject: 'score', letter, isNumbered: false };
  if (!SIDE_WORDS.some(has)) return undefined;
  return { subject: 'side', letter, isNumbered: named !== undefined && digit !== undefined };
}

function holdsOutcomes(rows: readonly Row[], column: number): boolean {
  const texts = new Set(rows.map((row) => row.cells[column] ?? ''));
  return [...texts].some((text) => isWord(text, WORDS.forfeit) || isWord(text, WORDS.excused));
}

function holdsCounts(rows: readonly Row[], column: number): boolean {
  const first = rows.find((row) => row.cells[column])?.cells[column];
  return /^\d{1,3}$/.test(first ?? '');
}
