// What the cells of a results file show about the columns that its headings leave open.
import type { ColumnRole } from '#engine/exchange/vocabulary';
import { allPairs, range } from '#engine/lists';
import { hasLetter, searchKey } from '#engine/text';
import { parseDate } from './dates';
import { NOTES_START, widthOf, type Row } from './grid';
import { splitGames, splitMatch, splitScores } from './joined-cells';
import { parseRoundName } from './rounds';
import type { Completed, Roles } from './shape';
import { isWord, WORDS, wordsOf } from './words';

interface Column {
  readonly index: number;
  readonly heading: string;
  /** The filled cells of the first rows. */
  readonly texts: readonly string[];
}

const SAMPLED_ROWS = 300;
const NUMBER = /^[-−+]?[\d⅓⅔][\d⅓⅔.,/ ]*$/;
/** `20:30` and `2013-14` look like results. */
const TIME_OR_SEASON = /^(\d\d?:(00|15|30|45)(:00)?|(19|20)\d\d[-/]\d+)$/;

export function completeResultRoles(
  given: Roles,
  headings: Row | undefined,
  rows: readonly Row[],
): Completed {
  if (given.includes('opponent')) return { roles: given, guessed: [] };
  const table = new OpenColumns(given, headings, rows);
  findNamedColumns(table, rows);
  findScoresHeadedAsSides(table);
  findScores(table);
  findPartners(table);
  findSides(table);
  findTheRest(table);
  return { roles: table.roles, guessed: table.guessed };
}

/** Where no heading is known: the row of words above the first row with a figure. */
export function unknownHeadings(rows: readonly Row[]): Row | undefined {
  const isWide = ({ cells }: Row): boolean => cells.filter(Boolean).length > 1;
  const isFigure = (text: string): boolean => NUMBER.test(text) || !!splitScores(text);
  const first = rows.findIndex(
    (row) => isWide(row) && row.cells.some(isFigure) && row.cells.some(hasLetter),
  );
  return rows.slice(0, Math.max(0, first)).findLast(isWide);
}

class OpenColumns {
  readonly roles: (ColumnRole | null)[];
  readonly guessed: number[] = [];
  readonly all: readonly Column[];

  constructor(given: Roles, headings: Row | undefined, rows: readonly Row[]) {
    const sample = rows.slice(0, SAMPLED_ROWS).filter(({ cells }) => cells.length > 1);
    this.all = range(Math.max(widthOf(sample), given.length)).map((index) => ({
      index,
      heading: headings?.cells[index] ?? '',
      texts: sample.flatMap(({ cells }) => cells[index] || []),
    }));
    this.roles = this.all.map(({ index }) => given[index] ?? null);
  }

  get open(): Column[] {
    return this.all.filter(({ index }) => !this.roles[index]);
  }

  of(...roles: ColumnRole[]): Column[] {
    return this.all.filter(({ index }) => roles.some((role) => role === this.roles[index]));
  }

  has(...roles: ColumnRole[]): boolean {
    return this.of(...roles).length > 0;
  }

  headed(words: ReadonlySet<string>): Column[] {
    return this.open.filter(({ heading }) => isWord(heading, words));
  }

  /** Unless another column has that role. */
  give(role: ColumnRole, column: Column | undefined, isGuess = false): void {
    if (!column || this.has(role)) return;
    this.roles[column.index] = role;
    if (isGuess) this.guessed.push(column.index);
  }
}

function mostly({ texts }: Column, holds: (text: string) => unknown): boolean {
  return texts.filter(holds).length > texts.length / 2;
}

function findNamedColumns(table: OpenColumns, rows: readonly Row[]): void {
  const worded = (words: ReadonlySet<string>): Column | undefined =>
    table.headed(words).find((column) => mostly(column, hasLetter));
  table.give('group', table.headed(WORDS.group)[0]);
  table.give('stage', worded(WORDS.stage));
  table.give('game', worded(WORDS.game));
  table.give('winners', table.headed(WORDS.winner)[0]);
  table.give(
    'settings',
    table.open.find(({ texts }) => NOTES_START.test(texts[0] ?? '')),
  );

  // Fixtures stand at the end, however long the file is.
  const ends = [...rows.slice(0, SAMPLED_ROWS), ...rows.slice(-SAMPLED_ROWS)];
  const saysUnplayed = ({ index }: Column): boolean =>
    [...new Set(ends.map(({ cells }) => cells[index] ?? ''))].some((text) =>
      isWord(text, WORDS.unplayed),
    );
  const isYesOrNo = ({ texts }: Column): boolean => texts.every((text) => text.length <= 5);
  const told = table.open.filter((column) => !holdsResults(column)).find(saysUnplayed);
  table.give('played', table.headed(WORDS.played).find(isYesOrNo) ?? told);
}

function holdsResults({ heading, texts }: Column): boolean {
  const figures = texts.filter((text) => /\d/.test(text));
  const isHeaded = isWord(heading, WORDS.result) || isWord(heading, WORDS.score);
  const results = figures.filter(
    (text) =>
      splitGames(text) ??
      (splitScores(text) && (isHeaded || !(TIME_OR_SEASON.test(text) || parseDate(text)))),
  );
  // Under a plain heading one is enough: a spreadsheet may have made dates of the others.
  const isEnough = results.length > (isHeaded ? 0 : figures.length / 2);
  return isEnough && !isWord(heading, WORDS.noResult);
}

/** `Partita 2`, `Bella`, `Risultato ritorno`. */
function isLeg({ heading }: Column): boolean {
  const telling = wordsOf(heading).filter((word) => !WORDS.result.has(word));
  const isOfLeg = (word: string): boolean => WORDS.leg.has(word) || WORDS.returnLeg.has(word);
  return telling.length > 0 && telling.every((word) => /^\d$/.test(word) || isOfLeg(word));
}

/** `Noi` and `Loro` may head the scores as well as the names. */
function findScoresHeadedAsSides(table: OpenColumns): void {
  const isScore = (column: Column): boolean =>
    [WORDS.home, WORDS.away].some((words) => isWord(column.heading, words)) &&
    mostly(column, (text) => NUMBER.test(text));
  const sides = table.of('side-a', 'side-b');
  if (table.has('score-a', 'thirds-a') || table.open.some(holdsResults) || !sides.every(isScore))
    return;
  for (const { index } of sides)
    table.roles[index] = table.roles[index] === 'side-a' ? 'score-a' : 'score-b';
}

function findScores(table: OpenColumns): void {
  const scores = table.of('score-a', 'thirds-a', 'score-b', 'thirds-b');
  const [only, other] = scores;
  if (other && !scores.every(holdsResults)) return;

  const joined = [...scores, ...table.of('outcome'), ...table.open].filter(holdsResults);
  const headed = joined.find(({ heading }) => isWord(heading, WORDS.result));
  const result = headed ?? (only && joined.includes(only) ? only : joined[0]);
  if (result) {
    for (const { index } of scores) table.roles[index] = null;
    const legs = isLeg(result) ? table.all.filter((one) => isLeg(one) && holdsResults(one)) : [];
    table.give('result', result, result !== headed && result !== only && legs.length < 2);
    for (const { index } of legs) table.roles[index] = 'result';
    return;
  }
  // One score and a table's number are a row for each side.
  if (only && table.has('table') && !table.has('side-b')) return;

  const numbers = table.open.filter((column) =>
    mostly(column, (text) => NUMBER.test(text) && !parseDate(text)),
  );
  const figures = numbers.filter((column) => !counts(column));
  if (only) {
    const lacking = table.has('score-a', 'thirds-a') ? 'score-b' : 'score-a';
    if (figures.length === 1 && table.has('side-b')) table.give(lacking, figures[0], true);
    return;
  }
  const pair =
    figures.length === 2 ? figures : (alikeInHeading(figures) ?? alikeInHeading(numbers));
  const [first, second] = pair && isAwayFirst(pair, table) ? pair.toReversed() : (pair ?? []);
  table.give('score-a', first, true);
  table.give('score-b', second, true);
  if (!first) table.give('result', table.headed(WORDS.result)[0]);
}

/** Rounds, tables and running numbers go up by one, stay, or start again. */
function counts({ texts, heading }: Column): boolean {
  const numbers = texts.map(Number);
  return (
    isWord(heading, WORDS.year) ||
    numbers.every(
      (number, index) => number === 1 || [0, 1].includes(number - (numbers[index - 1] ?? NaN)),
    )
  );
}

/** `gl` and `gv`, or `FTHG` and `FTAG`: the first two that stand together and differ in one letter. */
function alikeInHeading(columns: readonly Column[]): Column[] | undefined {
  return allPairs(columns).find(
    ([a, b]) => b.index === a.index + 1 && a.heading.length > 1 && differingLetters(a, b),
  );
}

function differingLetters(a: Column, b: Column): [string, string] | undefined {
  const [one, other] = [searchKey(a.heading), searchKey(b.heading)];
  const differing = [...one].flatMap((letter, at): [string, string][] =>
    letter === other[at] ? [] : [[letter, other[at] ?? '']],
  );
  return one.length === other.length && differing.length === 1 ? differing[0] : undefined;
}

/** As `gv` before `gl`, beside `local` and `visitante`. */
function isAwayFirst([a, b]: readonly Column[], table: OpenColumns): boolean {
  const letters = a && b && differingLetters(a, b);
  const begins = (role: ColumnRole, letter: string): boolean =>
    wordsOf(table.of(role)[0]?.heading ?? '').some((word) => word.startsWith(letter));
  return !!letters && begins('side-b', letters[0]) && begins('side-a', letters[1]);
}

/** A heading merged over a pair's two columns stands in the first of them. */
function findPartners(table: OpenColumns): void {
  const sides = table.of('side-a', 'side-b');
  const isPartner = ({ heading, index }: Column): boolean =>
    !heading && sides.some((side) => side.heading && side.index === index - 1);
  const partners = table.open.filter(
    (column) => isPartner(column) && mostly(column, (text) => isName(text) && text.length > 2),
  );
  if (sides.length !== 2 || partners.length !== 2) return;
  for (const { index } of partners) {
    table.roles[index] = table.roles[index - 1] ?? null;
    table.guessed.push(index);
  }
}

function findSides(table: OpenColumns): void {
  if (table.has('side-a') && table.has('side-b')) return;
  if (table.has('winners') && !table.has('side-a')) {
    table.give('side-b', table.headed(WORDS.loser)[0]);
    if (table.has('side-b')) return;
  }

  const named = table.open.filter((column) => mostly(column, isName));
  const [known] = table.of('side-a', 'side-b');
  const matches = [...(known ? [known] : []), ...named].filter((column) =>
    mostly(column, (text) => splitMatch(text)),
  );
  const headed = matches.find(({ heading }) => isWord(heading, WORDS.match));
  if (headed) return table.give('match', headed);
  const hasScores = table.has('result', 'score-b', 'thirds-b');
  if (!hasScores) return;

  const candidates = known ? [known, ...named] : named;
  if (candidates.length === 1) return table.give('match', matches[0], true);
  // The same names stand in both columns of sides, and in no third one.
  const sharing = allPairs(candidates).filter(([a, b]) => {
    const names = new Set(a.texts);
    return b.texts.some((text) => names.has(text));
  });
  const pair = candidates.length === 2 ? candidates : sharing.length === 1 ? sharing[0] : [];
  if (known && !pair?.includes(known)) return;
  for (const column of pair?.filter((one) => one !== known) ?? []) {
    table.give(table.has('side-a') ? 'side-b' : 'side-a', column, true);
  }
}

function isName(text: string): boolean {
  return hasLetter(text) && !parseDate(text) && !parseRoundName(text);
}

function findTheRest(table: OpenColumns): void {
  if (table.has('match')) table.give('tournament', table.headed(WORDS.occasion)[0]);
  if (!table.has('round', 'stage')) {
    const named = table.open.find((column) => mostly(column, parseRoundName));
    table.give('round', named, true);
  }
  // Beside known headings, an unknown column of dates may be anything.
  if (table.guessed.length > 0 || !table.has('round')) {
    const isDate = (text: string): unknown => !/^\d+$/.test(text) && parseDate(text);
    const dated = table.open.find(({ texts }) => texts.length > 0 && texts.every(isDate));
    table.give('date', dated, true);
  }
  const years = table.headed(WORDS.year).find(({ texts }) => texts.length > 0);
  if (!table.has('date')) table.give('year', years);
}
