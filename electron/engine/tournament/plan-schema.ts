// The stored shapes of a plan. They bound nothing: a plan says for itself what is wrong with it.
import { z } from 'zod';
import { ARRANGEMENTS, type ArrangedRound, type Plan, type StageFormat } from './vocabulary';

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
