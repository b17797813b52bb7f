// Sorts the rows of a results file into tournaments, each known by its name and date.
import path from 'node:path';
import { optionalName } from '#club/names';
import { datedName } from '#engine/dates';
import { message, refuse, required, type Message } from '#engine/refusal';
import { nameKey } from '#engine/text';
import type { Findings } from '../reading/findings';
import { refuseCell, shortened } from '../reading/grid';
import { columnOf } from '../reading/layout';
import { LAST_ROUND } from '../reading/numbers';
import { splitEvenings, type Evening } from './evenings';
import type { ImportContext } from './plan';
import type { ResultRow } from './result-row';

export interface Edition {
  readonly name: string;
  readonly date: string | null;
  readonly rows: readonly ResultRow[];
  /** Those of its matches that are still to be played. */
  readonly fixtures: readonly ResultRow[];
}

/** What a question about one tournament is known by, and calls it. */
export function subjectOf({ name, date }: Pick<Edition, 'name' | 'date'>): {
  subject: string;
  title: Message;
} {
  const title = date
    ? message('exchange.import.dated', { name, heldDate: date })
    : message('exchange.import.undated', { name });
  return { subject: datedName({ name, date }), title };
}

export function sortIntoEditions(rows: readonly ResultRow[], context: ImportContext): Edition[] {
  return [...byName(placedByPart(rows, context.findings), context)].flatMap(([name, written]) => {
    const own = withReturnsCountedOn(written);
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

/** Each sheet or titled list is a tournament, unless it goes on with the rounds of another. */
function placedByPart(rows: readonly ResultRow[], findings: Findings): readonly ResultRow[] {
  if (!rows.some(({ part, tournament }) => part !== undefined && !tournament)) return rows;
  const parts = Map.groupBy(rows, ({ part }) => part);
  const rounds = [...parts.values()].flatMap((own) => [...new Set(own.map(({ round }) => round))]);
  if (!rounds.includes(null) && new Set(rounds).size === rounds.length) return rows;

  const names = [...parts.keys()].filter((name) => name !== undefined);
  // Beside sheets named as rounds, one other is the same tournament's too.
  if (names.length < 2 && rows.some(({ part, sheet }) => !part && sheet)) return rows;
  const answer = findings.ask({
    topic: 'parts',
    subject: '',
    text: message('exchange.questions.parts.text', {
      count: parts.size,
      names: shortened(names.join(', ')),
    }),
    options: [
      { value: 'each', label: message('exchange.questions.parts.each') },
      { value: 'together', label: message('exchange.questions.parts.together') },
    ],
    answer: 'each',
  });
  return rows.map((row) =>
    answer === 'each'
      ? { ...row, tournament: row.tournament || (row.part ?? '') }
      : { ...row, round: Number(row.round) > LAST_ROUND ? row.round : null },
  );
}

/** A league's return matches may count their rounds from 1 again. */
function withReturnsCountedOn(rows: readonly ResultRow[]): readonly ResultRow[] {
  if (!rows.some(({ isReturn }) => isReturn)) return rows;
  const isNumbered = ({ round }: ResultRow): boolean => round !== null && round <= LAST_ROUND;
  const { first = [], back = [] } = Object.groupBy(rows.filter(isNumbered), ({ isReturn }) =>
    isReturn ? 'back' : 'first',
  );
  const half = first.reduce((last, { round }) => Math.max(last, Number(round)), 0);
  if (back.every(({ round }) => Number(round) > half)) return rows;
  const countedOn = (round: number | null): number => Math.min(LAST_ROUND, Number(round) + half);
  return rows.map((row) =>
    row.isReturn && isNumbered(row) ? { ...row, round: countedOn(row.round) } : row,
  );
}

function byName(
  rows: readonly ResultRow[],
  { choices, source, layout, findings }: ImportContext,
): Map<string, readonly ResultRow[]> {
  const given = optionalName(choices.tournament, 'tournament');
  const keys = new Map([...new Set(rows.map((row) => row.tournament))].map((n) => [n, nameKey(n)]));
  const groups = [...Map.groupBy(rows, (row) => keys.get(row.tournament)).values()];

  const usual = (): string =>
    given ?? nameOfFile(source.fileName) ?? refuse('exchange.tournament-unnamed', {}, 'tournament');
  if (groups.length === 1) return new Map([[given ?? (rows[0]?.tournament || usual()), rows]]);
  const hasColumn = layout.roles.includes('tournament');
  const unnamed = hasColumn && rows.find((row) => !row.tournament && row.kind !== 'fixture');
  if (unnamed) {
    const column = columnOf(layout, 'tournament');
    refuseCell('exchange.tournament-missing', { ...unnamed, column, text: '' });
  }
  if (given) findings.notice('exchange.notices.named-by-column');
  return new Map(
    groups.map((group) => [optionalName(group[0]?.tournament, 'tournament') ?? usual(), group]),
  );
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
