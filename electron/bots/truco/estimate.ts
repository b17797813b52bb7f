import type { Card } from '#engine/cards/card';
import type { TrucoMove } from '#engine/games/truco/types';
import type { Bet } from './bets';
import type { Facts } from './facts';

/** How the opponents would take a call. */
export interface Reception {
  /** The share of their likely hands that would decline it. */
  readonly declined: number;
  /** Of winning the bet against the others; null if there are none. */
  readonly chance: number | null;
}

/** What a seat can reckon, with the hidden cards weighted by how the opponents have called and played. */
export interface Estimate {
  readonly facts: Facts;
  /** Whether its chances come from a sample, which proves nothing certain. */
  readonly isSampled: boolean;
  /** Of winning a bet, or of taking the tricks after playing a card. */
  chance(of: Bet | Card): number;
  reception(call: TrucoMove): Reception;
  /** The chance of the game after a move. */
  value(move: TrucoMove): number;
  /** The standard error of the difference between two moves' values. */
  error(move: TrucoMove, other: TrucoMove): number;
}
