// One sheet may hold several lists of results: side by side, or one below another under their titles.
import { range } from '#engine/lists';
import { crossTableOf } from './cross-table';
import type { Grid, Row } from './grid';
import { MOST_TITLE_ROWS } from './header';
import { layOut } from './layout';
import { loneText, namesTournament, textsInMatches, titleOf, type Title } from './sections';
import type { Layout } from './shape';
import { formOfResults } from './shapes';

export interface Block extends Layout {
  /** Only where there are other blocks or sheets to tell it from. */
  readonly title?: Title;
}

const OF_A_MATCH = /^(side|match|result|score|thirds)/;
const MOST_CROSS_TABLES = 200;

export function blocksOf(layout: Layout, grid: Grid): Block[] {
  if (formOfResults(layout.roles) === 'cross-table') return crossTablesFrom(layout, grid);
  return sideBySide(layout).flatMap(oneBelowAnother);
}

export function titleAbove({ titles, headings, roles }: Layout): Title {
  const corner = roles.includes('opponent') ? headings?.cells[roles.indexOf('side-a')] : undefined;
  const above = titleOf(titles.flatMap((row) => loneText(row) ?? []));
  const inCorner = titleOf(corner ? [corner] : []);
  return { ...above, round: inCorner.round ?? above.round, date: inCorner.date ?? above.date };
}

function crossTablesFrom(first: Layout, { name, rows }: Grid): Layout[] {
  const found: Layout[] = [];
  let layout = first;
  while (found.length < MOST_CROSS_TABLES && layout.roles.includes('opponent')) {
    const own = crossTableOf(layout.headings, layout.rows, layout.roles).rows;
    const end = own.at(-1)?.number ?? Infinity;
    const below = rows.filter(({ number }) => number > end);
    if (below.length === 0) break;
    const next = layOut({ kind: 'results', grids: [{ name, rows: below }] });
    const isSure = next.isRecognised && below.length < rows.length && !next.guessed?.length;
    if (!isSure || !formOfResults(next.roles) || next.titles.length >= MOST_TITLE_ROWS) break;
    // A list with no title of its own is likely to be the same results again.
    if (!next.roles.includes('opponent') && !titleAbove(next).round) break;
    found.push({ ...layout, rows: own });
    layout = { ...next, sheet: first.sheet };
  }
  return found.length === 0
    ? [first]
    : [...found, layout].map((one) => ({ ...one, title: titleAbove(one) }));
}

/** Where the headings of the sides and scores come again further right: each list's columns. */
export function listsSideBySide({ roles, headings }: Layout): number[][] {
  const cells = headings?.cells ?? [];
  const used = range(roles.length).filter((column) => roles[column]?.match(OF_A_MATCH));
  const [first = 0, last = Infinity] = [used[0], used.at(-1)];
  const shifts = range(cells.length).filter(
    (by) => by > last - first && used.every((at) => cells[at] && cells[at + by] === cells[at]),
  );
  const [step] = shifts;
  if (!step) return [];
  const start = cells.slice(0, first).findLastIndex((text, at) => text !== cells[at + step]) + 1;
  return [0, ...shifts.filter((by) => by % step === 0)].map((by) =>
    range(step).map((at) => start + by + at),
  );
}

/** The columns before the first list, such as a date, belong to them all. */
function sideBySide(layout: Layout): Block[] {
  const lists = listsSideBySide(layout);
  const start = lists[0]?.[0];
  if (start === undefined) return [layout];
  return lists.map((columns) => {
    const isKept = (column: number): boolean => column < start || columns.includes(column);
    const cut = (rows: readonly Row[]): Row[] =>
      rows
        .filter(({ cells }) => columns.some((column) => cells[column]))
        .map((row) => ({ ...row, cells: row.cells.map((text, at) => (isKept(at) ? text : '')) }));
    const roles = layout.roles.map((role, at) =>
      at < start ? role : isKept(at) ? (layout.roles[start + columns.indexOf(at)] ?? null) : null,
    );
    const block = { ...layout, roles, titles: cut(layout.titles), rows: cut(layout.rows) };
    return { ...block, title: titleAbove(block) };
  });
}

/** A title names a tournament, or has the headings again below it. */
function oneBelowAnother(block: Block): Block[] {
  const { rows, roles, skipped, headings } = block;
  if (roles.includes('tournament') || !rows.some(loneText)) return [block];
  const players = textsInMatches(rows);
  const again = skipped.filter(({ cells }) => String(cells) === String(headings?.cells));
  const found = [{ ...block, rows: [] as Row[], title: titleAbove(block) }];
  let lines: Row[] = [];
  let passed = 0;

  for (const row of rows) {
    const text = loneText(row);
    if (text !== undefined && !players.has(text)) {
      lines.push(row);
      continue;
    }
    let isHeaded = false;
    for (; (again[passed]?.number ?? Infinity) < row.number; passed++) isHeaded = true;
    const title = titleOf(lines.flatMap((line) => loneText(line) ?? []));
    const opens = title.name !== undefined && (isHeaded || namesTournament(title.name));
    if (opens) found.push({ ...block, titles: lines, rows: [], title });
    found.at(-1)?.rows.push(...(opens ? [] : lines), row);
    lines = [];
  }
  found.at(-1)?.rows.push(...lines);
  const filled = found.filter((one) => one.rows.length > 0);
  return new Set(filled.map(({ title }) => title.name)).size > 1 ? filled : [block];
}
