// What a score sheet stores. Totals and winners are always derived from these.

export type DealEntry = {
  readonly kind: 'tresette';
  /** Thirds taken by each side, before any rounding. */
  readonly taken: readonly number[];
};

/** How a game ended, where its deals alone do not say. Scores are in the measure's own unit. */
export type GameEnding =
  | { readonly kind: 'score'; readonly scores: readonly number[] }
  /** Taken as written, whatever the target was: the higher wins, and equal is a draw. */
  | { readonly kind: 'imported'; readonly scores: readonly number[] }
  | { readonly kind: 'winner'; readonly side: number };
