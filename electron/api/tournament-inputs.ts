import { z } from 'zod';
import { matchLengthSchema, rulesSchema } from '#engine/games/rules';
import { TIEBREAKS, TOURNAMENT_KINDS, type StageFormat } from '#engine/tournament/vocabulary';
import { MAX_SCORE } from '#engine/vocabulary';
import { isoDate, typed } from './inputs';

const MAX_TABLES = 1000;
const MAX_TABLE_POINTS = 100;
const MAX_MINUTES = 7 * 24 * 60;
const MAX_FEE_CENTS = 1_000_000;
/** Bounds abuse only: a plan says for itself what is wrong with it, and what would work. */
const count = z.int().min(1).max(1000);

export const tableNumber = z.int().min(1).max(MAX_TABLES);
export const tablePoints = z.int().min(0).max(MAX_TABLE_POINTS);
export const tournamentKind = z.enum(TOURNAMENT_KINDS);

const format: z.ZodType<StageFormat, StageFormat> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('round-robin'), cycles: z.literal([1, 2]), groups: count }),
  z.object({ kind: z.literal('swiss'), rounds: count }),
  z.object({ kind: z.literal('danish'), rounds: count }),
  z.object({ kind: z.literal('knockout'), thirdPlace: z.boolean() }),
  z.object({ kind: z.literal('double-elimination'), secondFinal: z.boolean() }),
  z.object({ kind: z.literal('drawn-partners'), rounds: count }),
  z.object({ kind: z.literal('tables'), rounds: count }),
]);

export const plan = z
  .array(z.object({ format, qualifiers: count.nullable() }))
  .min(1)
  .max(2)
  .readonly();

const score = z.int().min(0).max(MAX_SCORE);

const standingsRules = z.object({
  points: z.object({ win: tablePoints, draw: tablePoints, loss: tablePoints }),
  placePoints: z.array(tablePoints).max(5).readonly().nullable(),
  tiebreaks: z
    .array(z.enum(TIEBREAKS))
    .refine((names) => new Set(names).size === names.length)
    .readonly(),
  unplayedScore: z.object({ for: score, against: score }).nullable(),
  makesUpRests: z.boolean().optional(),
});

const calendar = z.object({
  daysBetween: z.int().min(1).max(365),
  breaks: z
    .array(z.object({ from: isoDate, to: isoDate }))
    .max(50)
    .readonly()
    .optional(),
});

export const settings = z
  .object({
    name: typed,
    date: isoDate,
    rules: rulesSchema,
    length: matchLengthSchema,
    standingsRules,
    calendar: calendar.nullable(),
    entrantSize: z.int().min(1).max(3),
    tableCount: tableNumber.nullable(),
    minutesPerGame: z.int().min(1).max(MAX_MINUTES).nullable(),
    minutesAvailable: z.int().min(1).max(MAX_MINUTES).nullable(),
    feeCents: z.int().min(0).max(MAX_FEE_CENTS),
    seeded: z.boolean(),
  })
  .partial();
