// What a score sheet stores. Totals and winners are always derived from these.
// A side is the sheet's column, from 0; seat `n` plays for side `n % sides`.
import { z } from 'zod';
import { DECLARATION_NAMES } from './vocabulary';

export const sideSchema = z.int().min(0).max(4);
const side = sideSchema;
const count = z.int().min(0);

export const declarationSchema = z.object({ side, name: z.enum(DECLARATION_NAMES) });
export type SheetDeclaration = z.infer<typeof declarationSchema>;

/** In the order in which they were made, since one of them may end the game. */
const declarations = z.array(declarationSchema);

const tresetteDeal = z.object({
  kind: z.literal('tresette'),
  declarations,
  /** Thirds taken by each side, before any rounding; null until the deal has been counted. */
  taken: z.array(count).nullable(),
  /** Counted in whole points, so that `taken` lacks the odd thirds. */
  rounded: z.boolean().optional(),
});

/** The whole deal goes to the other side. */
const penaltyDeal = z.object({ kind: z.literal('penalty'), declarations, offender: side });

const chiamataDeal = z.object({
  kind: z.literal('chiamata'),
  caller: side,
  /** Null where the caller played alone. */
  partner: side.nullable(),
  /** As it was called: thirds under thirty-four, whole points under classic. */
  bid: count,
  /** Thirds taken by caller and partner together. */
  taken: count,
});
export type ChiamataEntry = z.infer<typeof chiamataDeal>;

/** All five passed: it does not count, and the next seat deals. */
const voidDeal = z.object({ kind: z.literal('void') });

const award = z.object({ side, points: z.int().min(1) });
export type Award = z.infer<typeof award>;

/** The points as won; the sheet cuts them to the target. The envido is credited first. */
const trucoHand = z.object({
  kind: z.literal('truco'),
  envido: award.nullable(),
  truco: award.nullable(),
});
export type TrucoEntry = z.infer<typeof trucoHand>;

/** A mark added to a Truco tally, or rubbed out. It is no hand, so the dealer stays. */
const stroke = z.object({ kind: z.literal('stroke'), side, points: z.literal([1, -1]) });

export const dealEntrySchema = z.discriminatedUnion('kind', [
  tresetteDeal,
  penaltyDeal,
  chiamataDeal,
  voidDeal,
  trucoHand,
  stroke,
]);
export type DealEntry = z.infer<typeof dealEntrySchema>;

/** In the measure's own unit: thirds, game points or Truco points. */
const scores = z.array(z.int());

/** How a game ended, where its deals alone do not say. */
export const gameEndingSchema = z.discriminatedUnion('kind', [
  /** From a slip. `stopped` is by the clock, which ends the whole match. */
  z.object({ kind: z.literal('score'), scores, stopped: z.boolean().optional() }),
  /** The whole match, as written, whatever the target was: the higher wins, and equal is a draw. */
  z.object({ kind: z.literal('imported'), scores }),
  /** Won or lost only: this game, or with `wholeMatch` the match. */
  z.object({ kind: z.literal('winner'), side, wholeMatch: z.boolean().optional() }),
  /** Chiamarsi fuori, in mid-deal. */
  z.object({ kind: z.literal('claim'), side, right: z.boolean() }),
  /** Time ran out: the deals on the sheet decide. */
  z.object({ kind: z.literal('clock') }),
]);
export type GameEnding = z.infer<typeof gameEndingSchema>;

export interface GameFacts {
  /** A seat. */
  readonly firstDealer: number;
  readonly deals: readonly DealEntry[];
  readonly ending: GameEnding | null;
}
