// Gathers the cells of each match, from a file that gives it a row.
import type { ColumnRole } from '#engine/exchange/vocabulary';
import { message, Refusal, required } from '#engine/refusal';
import { looksLikeDate } from '../reading/dates';
import type { Findings } from '../reading/findings';
import { cellOf, refuseCell, type Cell, type Row } from '../reading/grid';
import { splitGames, splitMatch, splitScores } from '../reading/joined-cells';
import { columnOf, columnsOf, type Layout } from '../reading/layout';
import type { Section } from '../reading/sections';
import { hasAny } from '../reading/shape';
import { resultParts } from '../reading/shapes';
import { mentions, WORDS } from '../reading/words';
import { NOTHING } from './outcomes';
import { joinedCell } from './person-cells';
import { SectionLines } from './section-lines';
import { commasJoinPeople, isSecondSideFirst } from './side-questions';

export interface WrittenMatch {
  /** Where its round, date and the rest are found. */
  readonly row: Row;
  /** Two or more, of which the second may be empty. */
  readonly sides: readonly Cell[];
  /** One for each side, or none. */
  readonly scores: readonly Cell[];
  /** Those of the second game and the later ones. */
  readonly laterGames?: readonly (readonly Cell[])[];
  /** What stands in the place of the scores: `forfait`, `rinviata`. */
  readonly words?: Cell;
  readonly section?: Section;
  readonly isReturn?: boolean;
  /** Where nothing else is said of it. */
  readonly winner?: number;
}

type Gathered = Pick<WrittenMatch, 'sides' | 'scores' | 'laterGames' | 'words'>;

const RESTING = /^(riposa|riposo|resting|spielfrei|descansa)$/i;
export const FIRST_SCORE: readonly ColumnRole[] = ['score-a', 'thirds-a'];
const SECOND_SCORE: readonly ColumnRole[] = ['score-b', 'thirds-b'];

/** A league's calendar may have a column for the return matches beside that for the first. */
export function matchesByRow(layout: Layout, findings: Findings): WrittenMatch[] {
  const isReturn = (column: number): boolean =>
    mentions(layout.headings?.cells[column] ?? '', WORDS.returnLeg);
  const results = columnsOf(layout, 'result');
  if (results.length < 2 || !results.some(isReturn)) return matchesOfLeg(layout, findings);
  return [false, true].flatMap((leg) => {
    const roles = layout.roles.map((role, at) =>
      role === 'result' && isReturn(at) !== leg ? null : role,
    );
    return matchesOfLeg({ ...layout, roles }, findings).map((match) => ({
      ...match,
      isReturn: leg,
    }));
  });
}

function matchesOfLeg(layout: Layout, findings: Findings): WrittenMatch[] {
  const gather = gatherer(layout, isSecondSideFirst(layout, findings));
  const isSplit = commasJoinPeople(layout, findings);
  const sections = new SectionLines(layout, findings);
  return findings.readEach(layout.rows, (row) => {
    if (sections.takes(row)) return undefined;
    const { sides: written, scores, laterGames, words } = gather(row);
    const sides = isSplit
      ? written.map((side) => ({ ...side, text: side.text.replaceAll(', ', ' / ') }))
      : written;
    const isFilled = words || sides.some(({ text }) => text) || scores.some(({ text }) => text);
    if (isFilled && !saysWhoRests(sides)) {
      return { row, sides, scores, laterGames, words, section: sections.current };
    }
    findings.noticeRow('exchange.notices.skipped', row.number, row.sheet);
    return undefined;
  });
}

/** `Riposa: Faro`, which a league's calendar notes below each round. */
function saysWhoRests([first, second]: readonly Cell[]): boolean {
  const [, word = '', name] = /^(\p{L}{3,9})(?::? (.+)|:?$)/u.exec(first?.text ?? '') ?? [];
  return RESTING.test(word) && Boolean(name) !== Boolean(second?.text);
}

/** Names what is missing in words, since the user has never seen the columns' own names. */
export function refuseMissingColumns({ roles, headings }: Layout): never {
  const { sides, scores } = resultParts(roles);
  const has = (wanted: readonly ColumnRole[]): boolean => hasAny(roles, wanted);
  const side = has(['side-a', 'side-b']) ? (has(['side-a']) ? 'side-b' : 'side-a') : 'sides';
  const score = has(FIRST_SCORE) ? 'score-b' : has(SECOND_SCORE) ? 'score-a' : 'scores';
  const missing = sides ? score : scores ? side : 'both';
  throw new Refusal({
    code: headings ? 'exchange.columns-missing' : 'exchange.no-headings',
    params: headings ? { row: headings.number } : {},
    parts: { columns: message(`exchange.needed.${missing}`) },
  });
}

/** Scores in one cell, each as a cell of its own at the same place. */
export function scoresIn(result: Cell, sides: number): Omit<Gathered, 'sides'> {
  const parts = splitScores(result.text);
  const cellsOf = (texts: readonly string[]): Cell[] => texts.map((text) => ({ ...result, text }));
  if (parts?.length === sides) return { scores: cellsOf(parts) };
  const [first, ...later] = (sides === 2 && splitGames(result.text)) || [];
  if (first) return { scores: cellsOf(first), laterGames: later.map(cellsOf) };
  if (looksLikeDate(result.text) || /^1899-|^0[.,]\d{4}|^\d\d?:\d\d:00$/.test(result.text)) {
    refuseCell('exchange.result-is-a-date', result);
  }
  if (parts) refuseCell('exchange.scores-and-sides', result, { scores: parts.length, sides });
  return { scores: [], words: result };
}

function gatherer(layout: Layout, isTurned: boolean): (row: Row) => Gathered {
  const [match, result] = [columnOf(layout, 'match'), columnOf(layout, 'result')];
  const firsts = columnsOf(layout, layout.roles.includes('side-a') ? 'side-a' : 'winners');
  const both = [firsts, columnsOf(layout, 'side-b')];
  const isApart = both.every((columns) => columns.length > 0);
  const readers = both.map((columns) => sideReader(layout, columns));
  const further = columnsOf(layout, 'side-more');
  const scoreColumns = [
    columnOf(layout, ...FIRST_SCORE),
    columnOf(layout, ...SECOND_SCORE),
    ...columnsOf(layout, 'score-more'),
  ];
  const hasScores = !scoreColumns.includes(-1);
  const laterResults = columnsOf(layout, 'result').slice(1);
  const [laterFirsts = [], laterSeconds = []] = [FIRST_SCORE, SECOND_SCORE].map((roles) =>
    roles.flatMap((role) => columnsOf(layout, role)).slice(1),
  );
  const isFilled = ({ text }: Cell): boolean => !NOTHING.test(text);

  const sidesOf = (row: Row): Cell[] => {
    if (!isApart) {
      const count = hasScores ? scoreColumns.length : splitScores(row.cells[result] ?? '')?.length;
      return sidesIn(cellOf(row, match), count);
    }
    const sides = readers.map((read) => read(row));
    if (further.length === 0) return sides;
    const isUsed = (column: number, at: number): unknown =>
      row.cells[column] || row.cells[scoreColumns[at + 2] ?? -1];
    return [
      ...sides,
      ...further.slice(0, further.findLastIndex(isUsed) + 1).map((column) => cellOf(row, column)),
    ];
  };

  return (row) => {
    const sides = sidesOf(row);
    if (hasScores) {
      const scores = sides.map((side, at) => cellOf(row, scoreColumns[at] ?? side.column));
      refuseIfShifted(layout, row, required(sides[1]), scores);
      const laterGames = laterSeconds
        .map((column, game) => [cellOf(row, laterFirsts[game] ?? column), cellOf(row, column)])
        .filter((cells) => cells.some(isFilled));
      return { sides, scores, laterGames };
    }
    const cell = cellOf(row, result);
    if (isTurned && sides[1]?.text) sides.reverse();
    const later = laterResults.map((column) => cellOf(row, column)).filter(isFilled);
    if (later.length === 0)
      return { sides, ...(cell.text ? scoresIn(cell, sides.length) : { scores: [] }) };
    const [scores = [], ...laterGames] = [cell, ...later].map((game) => {
      const read = scoresIn(game, sides.length);
      return read.words ? refuseCell('exchange.not-a-result', game) : read.scores;
    });
    return { sides, scores, laterGames };
  };
}

/** A side's columns hold a person each, or each person's given and family names apart. */
export function sideReader({ headings }: Layout, columns: readonly number[]): (row: Row) => Cell {
  const headed = (words: ReadonlySet<string>): number[] =>
    columns.filter((at) => mentions(headings?.cells[at] ?? '', words));
  const [surnames, forenames] = [headed(WORDS.family), headed(WORDS.given)];
  const others = columns.filter((at) => !(surnames.length > 0 ? surnames : forenames).includes(at));
  const [given, family] = surnames.length > 0 ? [others, surnames] : [forenames, others];
  const [only = -1] = columns;
  if (columns.length === 1) return (row) => cellOf(row, only);
  const people =
    given.length === family.length
      ? given.map((column, at) => [column, required(family[at])])
      : columns.map((column) => [column]);
  return (row) => {
    const names = people.flatMap((own) => joinedCell(row, own, ' ')?.text ?? []);
    return { ...cellOf(row, only), text: names.join(' / ') };
  };
}

function sidesIn(match: Cell, count: number | undefined): Cell[] {
  const names =
    splitMatch(match.text, count) ?? (count ? splitMatch(match.text) : [match.text, '']);
  if (!names && !match.text) return [match, match];
  if (!names || (count && names.length !== count)) refuseCell('exchange.not-a-match', match);
  return names.map((text) => ({ ...match, text }));
}

/** Where commas separate the cells, a decimal comma pushes half a score into the next column. */
function refuseIfShifted(layout: Layout, row: Row, second: Cell, scores: readonly Cell[]): void {
  if (row.cells.length <= (layout.headings?.cells.length ?? Infinity)) return;
  const pastScores = cellOf(row, Math.max(...scores.map(({ column }) => column)) + 1);
  const suspects = layout.isSplitAtCommas ? [second, pastScores] : [second];
  const stray = suspects.find(({ text }) => /^\d+$/.test(text));
  if (stray) refuseCell('exchange.shifted', stray);
}
