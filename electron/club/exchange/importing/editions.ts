// Sorts the rows of a results file into tournaments, each known by its name and date.
import path from 'node:path';
import { optionalName } from '#club/names';
import { refuse, required } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { refuseCell } from '../reading/grid';
import { columnsOf } from '../reading/layout';
import type { ImportContext } from './plan';
import type { ResultRow } from './result-rows';

export interface Edition {
  readonly name: string;
  readonly date: string | null;
  readonly rows: readonly ResultRow[];
}

type Evening = readonly [date: string | null, rows: ResultRow[]];

export function sortIntoEditions(rows: readonly ResultRow[], context: ImportContext): Edition[] {
  return [...byName(rows, context)].flatMap(([name, own]) =>
    splitByDate(eveningsOf(own, context.choices.date ?? null)).map((evenings) => ({
      name,
      date: required(evenings[0])[0],
      rows: evenings.flatMap(([, held]) => held),
    })),
  );
}

function byName(
  rows: readonly ResultRow[],
  { choices, source, layout, findings }: ImportContext,
): Map<string, readonly ResultRow[]> {
  const given = optionalName(choices.tournament, 'tournament');
  const keys = new Map([...new Set(rows.map((row) => row.tournament))].map((n) => [n, nameKey(n)]));
  const groups = [...Map.groupBy(rows, (row) => keys.get(row.tournament)).values()];

  if (groups.length === 1) {
    const name = given ?? (rows[0]?.tournament || nameOfFile(source.fileName));
    return new Map([[name ?? refuse('exchange.tournament-unnamed', {}, 'tournament'), rows]]);
  }
  const unnamed = rows.find((row) => !row.tournament);
  if (unnamed) {
    const column = required(columnsOf(layout, 'tournament')[0]);
    refuseCell('exchange.tournament-missing', { row: unnamed.row, column, text: '' });
  }
  if (given) findings.notice('exchange.notices.named-by-column');
  return new Map(groups.map((group) => [required(group[0]).tournament, group]));
}

function nameOfFile(fileName: string): string | null {
  return optionalName(path.parse(fileName).name, 'tournament');
}

/** In order of date. A date is often written once, and meant for the rows below it too. */
function eveningsOf(rows: readonly ResultRow[], fallback: string | null): Evening[] {
  let date = rows.find((row) => row.date)?.date ?? fallback;
  const evenings = Map.groupBy(rows, (row) => (date = row.date ?? date));
  return [...evenings].sort(([first], [second]) => String(first).localeCompare(String(second)));
}

/**
 * One name on several dates is a weekly tournament where the rounds start again, and one
 * tournament over several evenings where they go on.
 */
function splitByDate(evenings: readonly Evening[]): Evening[][] {
  const openers = evenings.map(([, rows]) =>
    rows.filter((row) => row.round === 1).flatMap((row) => row.sides.map((side) => side.key)),
  );
  const allStartAgain = openers.every((sides) => sides.length > 0);

  const editions: Evening[][] = [];
  let opened = new Set<string>();
  evenings.forEach((evening, index) => {
    const sides = required(openers[index]);
    if (index === 0 || allStartAgain || sides.some((side) => opened.has(side))) {
      editions.push([]);
      opened = new Set();
    }
    for (const side of sides) opened.add(side);
    editions.at(-1)?.push(evening);
  });
  return editions;
}
