// What a score sheet stores. Totals and winners are always derived from these.
// A side is the sheet's column, from 0. Each game's folder says what its deals hold.
import { z } from 'zod';
import { sideSchema as side } from '../game/sheet';
import { sheetOf, type DealEntry } from '../games/rules';
import type { MatchTerms } from './terms';

/** In the measure's own unit. */
const scores = z.array(z.int()).readonly();

/** How a game ended, where its deals alone do not say. */
export const gameEndingSchema = z.discriminatedUnion('kind', [
  /** From a slip. `stopped` is by the clock, which ends the whole match. */
  z.strictObject({ kind: z.literal('score'), scores, stopped: z.boolean().optional() }),
  /** The whole match, as written, whatever the target was: the better wins, and equal is a draw. */
  z.strictObject({ kind: z.literal('imported'), scores }),
  /** Won or lost only: this game, or with `wholeMatch` the match. */
  z.strictObject({ kind: z.literal('winner'), side, wholeMatch: z.boolean().optional() }),
  /** The whole match, of which only the games that each side won are known. */
  z.strictObject({ kind: z.literal('games'), won: scores, stopped: z.boolean().optional() }),
  /** Chiamarsi fuori, in mid-deal. */
  z.strictObject({ kind: z.literal('claim'), side, right: z.boolean() }),
  /** Time ran out: the deals on the sheet decide. */
  z.strictObject({ kind: z.literal('clock') }),
]);
export type GameEnding = z.infer<typeof gameEndingSchema>;

export interface GameFacts {
  /** A seat. */
  readonly firstDealer: number;
  readonly deals: readonly DealEntry[];
  readonly ending: GameEnding | null;
}

type Sides = Pick<MatchTerms, 'rules' | 'sides'>;

/** Whether an entry belongs to this game, and names only sides that are there. */
export function entryFits(entry: DealEntry, terms: Sides): boolean {
  const sheet = sheetOf(terms.rules);
  return sheet.entryKinds(terms.sides).includes(entry.kind) && sheet.fits(entry, terms);
}

export function endingFits(ending: GameEnding, { sides }: Sides): boolean {
  if ('scores' in ending) return ending.scores.length === sides;
  if ('won' in ending) return ending.won.length === sides;
  return !('side' in ending) || ending.side < sides;
}
