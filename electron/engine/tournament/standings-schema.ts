// Apart from the rules' own file, which screens import and must not bring zod with it.
import { z } from 'zod';
import { LEADING_CRITERIA, TIEBREAKS, type StandingsRules } from './standings-rules';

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
