// Chiamata is Tresette's tricks after an auction.
import type { Card } from '../../cards/card';
import type { Seat } from '../../game/seats';
import type { Opening, TresetteState } from '../tresette/state';
import type { TresettePhase, TresetteView } from '../tresette/types';

export type ChiamataPhase = 'auction' | 'calling' | TresettePhase;

export interface Bid {
  readonly seat: Seat;
  /** Thirds under `thirty-four`, whole points under `classic`; null is a pass. */
  readonly amount: number | null;
}

export interface Contract {
  readonly caller: Seat;
  readonly bid: number;
  /** Null until the caller has called. */
  readonly called: Card | null;
}

export interface Auction {
  readonly auction: readonly Bid[];
  readonly contract: Contract | null;
  /** Finished deals that were not void. */
  readonly dealsCounted: number;
}

export type ChiamataState = TresetteState<Opening & Auction, ChiamataPhase>;

export interface ChiamataView extends TresetteView<ChiamataPhase>, Auction {
  /** The holder of the called card (the caller, if alone), once this seat knows it. */
  readonly partner: Seat | null;
}
