// A prize as a regulation promises it, before anybody has won it. Stored, so only ever extended.
import { z } from 'zod';
import { MAX_ENTRANTS } from './vocabulary';

export const MAX_CENTS = 10_000_000_000;
export const MAX_PRIZES = 100;
const MAX_PRIZE_TEXT = 120;
/** Shares are whole hundredths of a per cent. */
export const WHOLE_SHARE = 10_000;

const place = z.int().min(1).max(MAX_ENTRANTS);
const text = z.string().max(MAX_PRIZE_TEXT);

export const prizeSchema = z.strictObject({
  for: z.discriminatedUnion('kind', [
    z.strictObject({
      kind: z.literal('places'),
      from: place,
      to: place,
      /** The places are then those of the category's own ranking. */
      category: text.nullable(),
      /** The places share the one prize. Otherwise each of them has it. */
      shared: z.boolean(),
      /** In a category: whoever has a prize for an overall place is passed over. */
      passesDown: z.boolean().optional(),
    }),
    /** For whoever the organiser names, such as the oldest pair. */
    z.strictObject({ kind: z.literal('named'), title: text }),
  ]),
  /** Such as "2 hams". Empty where it is only money. */
  words: text,
  money: z
    .discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('amount'), cents: z.int().min(0).max(MAX_CENTS) }),
      z.strictObject({ kind: z.literal('share'), basisPoints: z.int().min(0).max(WHOLE_SHARE) }),
    ])
    .nullable(),
});

export type Prize = z.output<typeof prizeSchema>;

export const prizeListSchema = z.array(prizeSchema).max(MAX_PRIZES);
