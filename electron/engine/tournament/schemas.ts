// The stored shapes of a tournament's settings. They stand apart from their types' own files, which
// screens import and must not bring zod with them.
import { z } from 'zod';
import type { Calendar } from './calendar';
import { MAX_CATEGORIES, MAX_SQUAD_SIZE, type EntryRules } from './entry-vocabulary';
import { LEADING_CRITERIA, TIEBREAKS, type StandingsRules } from './standings-rules';
import { ARRANGEMENTS, type ArrangedRound, type Plan, type StageFormat } from './vocabulary';

/** A plan's numbers are not bounded here: it says for itself what is wrong with it. */
const whole = z.int();

export const stageFormatSchema: z.ZodType<StageFormat, StageFormat> = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('round-robin'), cycles: z.literal([1, 2]), groups: whole }),
  z.strictObject({
    kind: z.literal(['swiss', 'danish', 'mitchell', 'drawn-partners', 'tables']),
    rounds: whole,
  }),
  z.strictObject({
    kind: z.literal('knockout'),
    thirdPlace: z.boolean(),
    consolation: z.boolean().optional(),
    survivors: whole.optional(),
    layout: z
      .array(z.strictObject({ group: whole, place: whole }).nullable())
      .readonly()
      .optional(),
  }),
  z.strictObject({ kind: z.literal('double-elimination'), secondFinal: z.boolean() }),
  z.strictObject({ kind: z.literal('play-offs'), size: whole }),
  z.strictObject({ kind: z.literal('table-knockout'), advance: whole }),
]);

export const planSchema: z.ZodType<Plan, Plan> = z
  .array(
    z.strictObject({
      format: stageFormatSchema,
      qualifiers: whole.nullable(),
      carried: z.boolean().optional(),
    }),
  )
  .readonly();

export const arrangedRoundsSchema: z.ZodType<readonly ArrangedRound[]> = z.array(
  z.strictObject({ stage: whole, round: whole, kind: z.enum(ARRANGEMENTS) }),
);

export const storedStandingsRules: z.ZodType<StandingsRules> = z.strictObject({
  rankBy: z.enum(LEADING_CRITERIA).optional(),
  tiebreaks: z.array(z.enum(TIEBREAKS)),
  points: z.strictObject({ win: z.number(), draw: z.number(), loss: z.number() }),
  placePoints: z.array(z.number()).nullable(),
  margins: z
    .array(
      z.strictObject({
        from: z.int(),
        to: z.int().nullable(),
        winner: z.number(),
        loser: z.number(),
      }),
    )
    .optional(),
  unplayedScore: z.strictObject({ for: z.int(), against: z.int() }).nullable(),
  makesUpRests: z.boolean().optional(),
  scoresAsWritten: z.boolean().optional(),
});

export const entryRulesSchema: z.ZodType<EntryRules, EntryRules> = z.strictObject({
  squadSize: z.int().min(2).max(MAX_SQUAD_SIZE).nullable(),
  clubMatesApart: z.boolean(),
  categories: z.array(z.string().max(10_000)).max(MAX_CATEGORIES).readonly(),
});

export const calendarSchema: z.ZodType<Omit<Calendar, 'firstDate'>> = z.strictObject({
  daysBetween: z.int().min(1),
  breaks: z.array(z.strictObject({ from: z.string(), to: z.string() })).optional(),
});
