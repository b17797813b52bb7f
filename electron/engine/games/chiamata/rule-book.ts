import { tresetteRules } from '../tresette/rules';
import { BID_RANGES, chiamataPoints } from './scoring';

export interface ChiamataBook {
  readonly deals: number;
  readonly bids: typeof BID_RANGES;
  /** Game points for a bid that is made: the caller's, the partner's and each other seat's. */
  readonly together: readonly number[];
  readonly alone: readonly number[];
}

export function chiamataBook(): ChiamataBook {
  const made = { caller: 0, bid: 0, taken: 0 };
  return {
    deals: tresetteRules().deals,
    bids: BID_RANGES,
    together: chiamataPoints({ ...made, partner: 1 }, 'classic').slice(0, 3),
    alone: chiamataPoints({ ...made, partner: 0 }, 'classic').slice(0, 2),
  };
}
