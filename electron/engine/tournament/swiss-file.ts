// A Swiss tournament written out by name, as `circolo pair` reads it.
import { z } from 'zod';
import { refuse, required } from '../refusal';
import { defaultStandingsRules } from './defaults';
import { FORMATS } from './formats';
import type { EntrantId, MatchResult } from './results';
import { MAX_ENTRANTS } from './vocabulary';

const name = z.string().min(1);
const rowSchema = z.union([
  z.object({ a: name, b: name, winner: name.nullable() }),
  z.object({ bye: name }),
]);
const roundSchema = z.array(rowSchema).min(1);
/** A list is measured before it is read, since each fault in a long one would be collected. */
const anyList = z.custom<readonly unknown[]>(Array.isArray);
const fileSchema = z.object({
  entrants: anyList,
  rounds: z.int().min(1),
  seed: z.int().default(0),
  withdrawn: anyList.default([]),
  played: anyList.default([]),
});

/** More than the app itself plans, since a file may hold a whole year's evenings. */
const MAX_ROUNDS_PLAYED = 200;

interface SwissFile {
  readonly entrants: readonly string[];
  readonly rounds: number;
  readonly seed: number;
  readonly withdrawn: readonly string[];
  readonly played: readonly z.infer<typeof roundSchema>[];
}

export interface NamedRound {
  readonly tables: readonly (readonly string[])[];
  readonly bye: string | null;
  /** The tables that could not be kept from meeting again. */
  readonly rematches: readonly (readonly [string, string])[];
}

export function pairSwissFile(content: unknown): NamedRound {
  const file = readFile(content);
  const ids = new Map(file.entrants.map((entrant, id) => [entrant, id]));
  const twice = file.entrants.find((entrant, id) => ids.get(entrant) !== id);
  if (twice !== undefined) refuse('formats.entered-twice', { name: twice });
  const idOf = (entrant: string): EntrantId =>
    ids.get(entrant) ?? refuse('formats.unknown-entrant', { name: entrant });
  const nameOf = (id: EntrantId): string => required(file.entrants[id]);

  const withdrawn = new Set(file.withdrawn.map(idOf));
  const matches = file.played.flatMap((rows, index) => matchesOf(rows, index + 1, idOf));
  if (file.played.length >= file.rounds)
    refuse('formats.all-rounds-played', { rounds: file.rounds });

  const format = { kind: 'swiss', rounds: file.rounds } as const;
  const { rounds, rematches } = FORMATS.swiss.draw({
    format,
    entrants: [...ids.values()].map((id) => ({ id, seed: id + 1, withdrawn: withdrawn.has(id) })),
    matches,
    rules: defaultStandingsRules(format),
    measure: 'points',
    direction: 'higher',
    sidesPerMatch: 2,
    seed: file.seed,
  });
  const drawn = rounds[0]?.matches ?? refuse('formats.nobody-to-pair');
  const seated = drawn.map(({ sides }) => sides.flatMap((side) => side.entrants.map(nameOf)));
  return {
    tables: seated.filter((names) => names.length === 2),
    bye: seated.find((names) => names.length === 1)?.[0] ?? null,
    rematches: rematches.map(([a, b]) => [nameOf(a), nameOf(b)]),
  };
}

function read<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  ...path: (string | number)[]
): Value {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const place = [...path, ...(error.issues[0]?.path ?? [])].join('.') || '/';
  return refuse('formats.not-a-swiss-file', { place });
}

function readFile(content: unknown): SwissFile {
  const file = read(fileSchema, content);
  const bounded = <Value>(
    schema: z.ZodType<Value>,
    list: unknown,
    ...path: (string | number)[]
  ): Value =>
    Array.isArray(list) && list.length > MAX_ENTRANTS
      ? refuse('formats.field-too-large', { place: path.join('.'), limit: MAX_ENTRANTS })
      : read(schema, list, ...path);

  if (file.played.length > MAX_ROUNDS_PLAYED) {
    refuse('formats.too-many-played', { limit: MAX_ROUNDS_PLAYED });
  }
  return {
    ...file,
    entrants: bounded(z.array(name), file.entrants, 'entrants'),
    withdrawn: bounded(z.array(name), file.withdrawn, 'withdrawn'),
    played: file.played.map((rows, index) => bounded(roundSchema, rows, 'played', index)),
  };
}

function matchesOf(
  rows: z.infer<typeof roundSchema>,
  round: number,
  idOf: (name: string) => EntrantId,
): MatchResult[] {
  const seated = new Set<string>();
  return rows.map((row) => {
    const [names, winner] = 'bye' in row ? [[row.bye], null] : [[row.a, row.b], row.winner];
    if (winner !== null && !names.includes(winner)) {
      refuse('formats.winner-did-not-play', { name: winner, round });
    }
    const sides = names.map((entrant) => {
      if (seated.has(entrant)) refuse('formats.seated-twice', { name: entrant, round });
      seated.add(entrant);
      const place = winner === null || winner === entrant ? 1 : 2;
      return { entrants: [idOf(entrant)], place, score: null };
    });
    return { round, kind: 'bye' in row ? 'bye' : 'contest', sides };
  });
}
