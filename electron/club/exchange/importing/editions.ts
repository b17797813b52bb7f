// Sorts the rows of a results file into tournaments, each known by its name and date.
import path from 'node:path';
import { optionalName } from '#club/names';
import { refuse, required } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { parseDate } from '../reading/dates';
import { refuseCell } from '../reading/grid';
import { parseRoundName } from '../reading/rounds';
import { splitEvenings, type Evening } from './evenings';
import type { ImportContext } from './plan';
import type { ResultRow } from './result-row';
import { columnOf } from './written-matches';

export interface Edition {
  readonly name: string;
  readonly date: string | null;
  readonly rows: readonly ResultRow[];
  /** Those of its matches that are still to be played. */
  readonly fixtures: readonly ResultRow[];
}

export function sortIntoEditions(rows: readonly ResultRow[], context: ImportContext): Edition[] {
  return [...byName(placedBySheet(rows), context)].flatMap(([name, own]) => {
    const fixtures = own.filter(({ kind }) => kind === 'fixture');
    const evenings = eveningsOf(own, context.choices.date ?? null).flatMap(
      ([date, held]): Evening[] => {
        const results = fixtures.length > 0 ? held.filter(({ kind }) => kind !== 'fixture') : held;
        return results.length > 0 ? [[date, results]] : [];
      },
    );
    return splitEvenings(evenings, name, context.findings).map((held, index, all) => ({
      name,
      date: required(held[0])[0],
      rows: held.flatMap(([, results]) => results),
      fixtures: index === all.length - 1 ? fixtures : [],
    }));
  });
}

/** A sheet is a tournament, unless it is named as a round or goes on with the rounds of another. */
function placedBySheet(rows: readonly ResultRow[]): readonly ResultRow[] {
  if (rows[0]?.sheet === undefined) return rows;
  const sheets = [...Map.groupBy(rows, (row) => row.sheet ?? '')];
  const rounds = sheets.flatMap(([, own]) => [...new Set(own.map(({ round }) => round))]);
  const goOn = !rounds.includes(null) && new Set(rounds).size === rounds.length;
  const isOne = goOn || sheets.every(([name]) => parseRoundName(name));

  return sheets.flatMap(([name, own]) => {
    const label = isOne ? parseRoundName(name) : undefined;
    const date = own.some((row) => row.date) ? undefined : parseDate(name);
    return own.map((row) => ({
      ...row,
      tournament: row.tournament || (isOne ? '' : name),
      date: date ?? row.date,
      round: row.round ?? label?.round ?? null,
      group: row.group ?? label?.group ?? null,
    }));
  });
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
  const unnamed = rows.find((row) => !row.tournament && row.kind !== 'fixture');
  if (unnamed) {
    const column = Math.max(0, columnOf(layout, 'tournament'));
    refuseCell('exchange.tournament-missing', { ...unnamed, column, text: '' });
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
