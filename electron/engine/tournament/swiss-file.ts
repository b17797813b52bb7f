// A Swiss tournament written out by name, as `circolo pair` reads it.
import { z } from 'zod';
import { refuse, required } from '../refusal';
import { defaultStandingsRules } from './defaults';
import { FORMATS } from './formats';
import type { EntrantId, MatchResult } from './results';

const name = z.string().min(1);
const rowSchema = z.union([
  z.object({ a: name, b: name, winner: name.nullable() }),
  z.object({ bye: name }),
]);
const fileSchema = z.object({
  entrants: z.array(name),
  rounds: z.int().min(1),
  seed: z.int().default(0),
  withdrawn: z.array(name).default([]),
  played: z.array(z.array(rowSchema).min(1)).default([]),
});

export interface NamedRound {
  readonly tables: readonly (readonly string[])[];
  readonly bye: string | null;
  /** The tables that could not be kept from meeting again. */
  readonly rematches: readonly (readonly [string, string])[];
}

export function pairSwissFile(content: unknown): NamedRound {
  const { data: file, error } = fileSchema.safeParse(content);
  if (!file) refuse('formats.not-a-swiss-file', { place: error.issues[0]?.path.join('.') || '/' });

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

function matchesOf(
  rows: readonly z.infer<typeof rowSchema>[],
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
