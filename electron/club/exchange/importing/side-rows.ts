// The matches of a file that has a row for each side.
import { required } from '#engine/refusal';
import type { Findings } from '../reading/findings';
import { cellOf, refuseCell, type Cell } from '../reading/grid';
import { columnOf, columnsOf, type Layout } from '../reading/layout';
import { SectionLines } from './section-lines';
import { FIRST_SCORE, sideReader, type WrittenMatch } from './written-matches';

type Seating = readonly [number, number, number, number];

/** The first two are partners, and the last two. */
const SEATINGS: readonly Seating[] = [
  [0, 1, 2, 3],
  [0, 2, 1, 3],
  [0, 3, 1, 2],
];

/** Those at one table in one round are a match. Each of these cells may be written only once. */
export function matchesBySide(layout: Layout, findings: Findings): WrittenMatch[] {
  const placing = (['tournament', 'date', 'round', 'table'] as const).map((role) =>
    columnOf(layout, role),
  );
  const sideIn = sideReader(layout, columnsOf(layout, 'side-a'));
  const score = columnOf(layout, ...FIRST_SCORE);
  const sections = new SectionLines(layout, findings);
  const tables = new Map<string, WrittenMatch & { sides: Cell[]; scores: Cell[] }>();
  let place: string[] = [];

  for (const row of layout.rows) {
    if (sections.takes(row)) continue;
    const side = sideIn(row);
    place = placing.map((column, index) => row.cells[column] || (place[index] ?? ''));
    const key = JSON.stringify([place, sections.current]);
    const match = tables.get(key) ?? { row, sides: [], scores: [], section: sections.current };
    match.sides.push(side);
    match.scores.push(cellOf(row, score));
    tables.set(key, match);
  }
  const matches = findings.readEach([...tables.values()], (match) =>
    match.sides.length > 1
      ? match
      : refuseCell('exchange.alone-at-table', required(match.sides[0])),
  );
  return asPairs(matches, findings) ?? matches;
}

/** Four at every table, of whom two and two have the same score, were partners. */
function asPairs(tables: readonly WrittenMatch[], findings: Findings): WrittenMatch[] | undefined {
  const fits = ({ scores }: WrittenMatch, [a, b, c, d]: Seating): boolean =>
    scores.length === 4 &&
    scores[a]?.text === scores[b]?.text &&
    scores[c]?.text === scores[d]?.text;
  // A draw fits any seating, and takes that of most other tables.
  const countOf = (seating: Seating): number =>
    tables.filter((table) => fits(table, seating)).length;
  const likeliest = SEATINGS.toSorted((a, b) => countOf(b) - countOf(a));
  const seatings = tables.map((table) => likeliest.find((seating) => fits(table, seating)));
  if (tables.length === 0 || seatings.includes(undefined)) return undefined;
  findings.notice('exchange.notices.equal-scores');
  return tables.map((table, index) => {
    const [a, b, c, d] = required(seatings[index]);
    const pair = (one: number, other: number): Cell => ({
      ...required(table.sides[one]),
      text: `${table.sides[one]?.text} / ${table.sides[other]?.text}`,
    });
    const scores = [a, c].map((seat) => required(table.scores[seat]));
    return { ...table, sides: [pair(a, b), pair(c, d)], scores };
  });
}
