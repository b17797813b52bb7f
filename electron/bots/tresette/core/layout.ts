import type { Variant } from '#engine/games/tresette/vocabulary';
import type { Scoring } from '#engine/vocabulary';

/** Variants that differ only in what may be said are played with the same cards and policy. */
export const FAMILIES = ['partnership', 'two-player', 'terziglio', 'chiamata'] as const;
export type Family = (typeof FAMILIES)[number];

/** The rules of a deal as plain numbers, for the inner loops. */
export interface Layout {
  readonly family: Family;
  readonly scoring: Scoring;
  readonly seats: number;
  readonly handSize: number;
  readonly tricks: number;
  /** Thirds, by rank. */
  readonly values: Uint8Array;
  /** Whether 2s and 3s are worth a third. */
  readonly topsCount: boolean;
  readonly trickValue: number;
  /** What the last trick is worth beyond any other. */
  readonly lastTrickValue: number;
  readonly showDraws: boolean;
}

const SHAPES: Record<Family, Pick<Layout, 'seats' | 'handSize' | 'tricks'>> = {
  partnership: { seats: 4, handSize: 10, tricks: 10 },
  'two-player': { seats: 2, handSize: 10, tricks: 20 },
  terziglio: { seats: 3, handSize: 13, tricks: 13 },
  chiamata: { seats: 5, handSize: 8, tricks: 8 },
};

export function layoutOf(variant: Variant, scoring: Scoring, showDraws = true): Layout {
  const family = variant === 'mediatore' ? 'partnership' : variant;
  const { seats, handSize, tricks } = SHAPES[family];
  const classic = scoring === 'classic';
  const top = classic ? 1 : 0;
  return {
    family,
    scoring,
    seats,
    handSize,
    tricks,
    values: Uint8Array.of(0, 0, 0, 0, 1, 1, 1, 3, top, top),
    topsCount: classic,
    trickValue: classic ? 0 : 1,
    lastTrickValue: classic ? 3 : 0,
    showDraws,
  };
}
