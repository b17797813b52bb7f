// Gathers the cells of each match, whether a file gives it a row, or a row for each side.
import type { ColumnRole } from '#engine/exchange/vocabulary';
import { message, Refusal, required } from '#engine/refusal';
import { hasLetter } from '#engine/text';
import { looksLikeDate, parseDate } from '../reading/dates';
import type { Findings } from '../reading/findings';
import { cellOf, refuseCell, type Cell, type Row } from '../reading/grid';
import { splitMatch, splitScores } from '../reading/joined-cells';
import { columnsOf, type Layout } from '../reading/layout';
import { parseRoundName, type RoundLabel } from '../reading/rounds';
import { resultParts } from '../reading/shapes';
import { joinedCell } from './person-cells';

export interface WrittenMatch {
  /** Where its round, date and the rest are found. */
  readonly row: Row;
  /** Two or more, of which the second may be empty. */
  readonly sides: readonly Cell[];
  /** One for each side, or none. */
  readonly scores: readonly Cell[];
  /** What stands in the place of the scores: `forfait`, `rinviata`. */
  readonly words?: Cell;
  readonly section?: Section;
}

/** What the last line between the matches said of those below it. */
export interface Section {
  readonly round?: RoundLabel;
  readonly date?: string;
}

type Gathered = Pick<WrittenMatch, 'sides' | 'scores' | 'words'>;

const FIRST_SCORE: readonly ColumnRole[] = ['score-a', 'thirds-a'];
const SECOND_SCORE: readonly ColumnRole[] = ['score-b', 'thirds-b'];
const BETWEEN_PARTS = / [\p{Pd}·] |[:,(] ?|\)| (?:del|vom|am|on) /u;

export function columnOf(layout: Layout, ...roles: readonly ColumnRole[]): number {
  return roles.flatMap((role) => columnsOf(layout, role))[0] ?? -1;
}

export function matchesByRow(layout: Layout, findings: Findings): WrittenMatch[] {
  const gather = gatherer(layout);
  const sections = new Sections(layout, findings);
  return findings.readEach(layout.rows, (row) => {
    if (sections.takes(row)) return undefined;
    const { sides, scores, words } = gather(row);
    if (words || sides.some(({ text }) => text) || scores.some(({ text }) => text)) {
      return { row, sides, scores, words, section: sections.current };
    }
    findings.noticeRow('exchange.notices.skipped', row.number, row.sheet);
    return undefined;
  });
}

/** Those at one table in one round are a match. Each of these cells may be written only once. */
export function matchesBySide(layout: Layout, findings: Findings): WrittenMatch[] {
  const placing = (['tournament', 'date', 'round', 'table'] as const).map((role) =>
    columnOf(layout, role),
  );
  const [names, score] = [columnsOf(layout, 'side-a'), columnOf(layout, ...FIRST_SCORE)];
  const sections = new Sections(layout, findings);
  const tables = new Map<string, WrittenMatch & { sides: Cell[]; scores: Cell[] }>();
  let place: string[] = [];

  for (const row of layout.rows) {
    if (sections.takes(row)) continue;
    const side = joinedCell(row, names, ' / ') ?? cellOf(row, required(names[0]));
    place = placing.map((column, index) => row.cells[column] || (place[index] ?? ''));
    const key = JSON.stringify([place, sections.current]);
    const match = tables.get(key) ?? { row, sides: [], scores: [], section: sections.current };
    match.sides.push(side);
    match.scores.push(cellOf(row, score));
    tables.set(key, match);
  }
  return findings.readEach([...tables.values()], (match) =>
    match.sides.length > 1
      ? match
      : refuseCell('exchange.alone-at-table', required(match.sides[0])),
  );
}

/** Names what is missing in words, since the user has never seen the columns' own names. */
export function refuseMissingColumns({ roles, headings }: Layout): never {
  const { sides, scores } = resultParts(roles);
  const has = (wanted: readonly ColumnRole[]): boolean =>
    wanted.some((role) => roles.includes(role));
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
  if (parts?.length === sides) return { scores: parts.map((text) => ({ ...result, text })) };
  if (looksLikeDate(result.text) || /^1899-|^0[.,]\d{4}|^\d\d?:\d\d:00$/.test(result.text)) {
    refuseCell('exchange.result-is-a-date', result);
  }
  if (parts) refuseCell('exchange.scores-and-sides', result, { scores: parts.length, sides });
  return { scores: [], words: result };
}

function gatherer(layout: Layout): (row: Row) => Gathered {
  const [match, result] = [columnOf(layout, 'match'), columnOf(layout, 'result')];
  const firsts = columnsOf(layout, layout.roles.includes('side-a') ? 'side-a' : 'winners');
  const both = [firsts, columnsOf(layout, 'side-b')];
  const isApart = both.every((columns) => columns.length > 0);
  const further = columnsOf(layout, 'side-more');
  const scoreColumns = [
    columnOf(layout, ...FIRST_SCORE),
    columnOf(layout, ...SECOND_SCORE),
    ...columnsOf(layout, 'score-more'),
  ];
  const hasScores = !scoreColumns.includes(-1);

  const sidesOf = (row: Row): Cell[] => {
    if (!isApart) {
      const count = hasScores ? scoreColumns.length : splitScores(row.cells[result] ?? '')?.length;
      return sidesIn(cellOf(row, match), count);
    }
    const sides = both.map((own) => joinedCell(row, own, ' / ') ?? cellOf(row, required(own[0])));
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
      return { sides, scores };
    }
    const cell = cellOf(row, result);
    return cell.text ? { sides, ...scoresIn(cell, sides.length) } : { sides, scores: [] };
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

/** Follows the lines such as `2nd round, 13/10/2026` that stand between the matches. */
class Sections {
  current: Section | undefined;
  private readonly hasRounds: boolean;
  private texts: Set<string> | undefined;

  constructor(
    private readonly layout: Layout,
    private readonly findings: Findings,
  ) {
    this.hasRounds = layout.roles.includes('round');
    const title = layout.titles.at(-1);
    const above = title && !this.hasRounds ? sectionOf(title) : undefined;
    // A title's date or number may be anything, unless such lines go on below.
    if (above && layout.rows.some((row) => sectionOf(row))) this.current = above;
  }

  /** Whether the row is such a line, or a note, and no match. */
  takes(row: Row): boolean {
    const [text, other] = row.cells.filter(Boolean);
    if (other !== undefined) return false;
    const section = sectionOf(row);
    if (section) this.current = { ...this.current, ...section };
    if (section || this.hasRounds) return section !== undefined;

    // With no round beside it, a name alone is a bye only if it also plays.
    this.texts ??= textsInMatches(this.layout.rows);
    if (this.texts.has(text ?? '')) return false;
    this.findings.noticeRow('exchange.notices.skipped', row.number, row.sheet);
    return true;
  }
}

function sectionOf({ cells }: Row): Section | undefined {
  const [text = '', other] = cells.filter(Boolean);
  if (other !== undefined) return undefined;
  const parts = text.split(BETWEEN_PARTS).map((part) => part.trim());
  const date = [text, ...parts]
    .map((part) => (/^\d+$/.test(part) ? undefined : parseDate(part)))
    .find(Boolean);
  const undated = parts.filter((part) => !parseDate(part)).join(' ');
  const round = hasLetter(undated) ? parseRoundName(undated) : undefined;
  return round || date ? { ...(round && { round }), ...(date && { date }) } : undefined;
}

function textsInMatches(rows: readonly Row[]): Set<string> {
  return new Set(rows.flatMap(({ cells }) => (cells.filter(Boolean).length > 1 ? cells : [])));
}
