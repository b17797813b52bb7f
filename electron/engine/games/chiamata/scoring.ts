import type { Seat } from '../../game/seats';
import { soleLeader, type Totals } from '../../game/totals';
import { sum } from '../../lists';
import { THIRDS_PER_POINT } from '../../thirds';
import type { Scoring } from '../../vocabulary';

export interface BidRange {
  readonly lowest: number;
  readonly highest: number;
}

/** Thirds under `thirty-four`, whole points under `classic`. */
export const BID_RANGES: Record<Scoring, BidRange> = {
  'thirty-four': { lowest: 17, highest: 32 },
  classic: { lowest: 6, highest: 11 },
};

export interface ChiamataDeal {
  readonly caller: Seat;
  /** The caller again, if alone. */
  readonly partner: Seat;
  readonly bid: number;
  /** The thirds that caller and partner took together. */
  readonly taken: number;
}

const SEATS: readonly Seat[] = [0, 1, 2, 3, 4];

export function bidThirds(bid: number, scoring: Scoring): number {
  return scoring === 'classic' ? bid * THIRDS_PER_POINT : bid;
}

export function isBidMade(deal: ChiamataDeal, scoring: Scoring): boolean {
  return deal.taken >= bidThirds(deal.bid, scoring);
}

/** Game points by seat. They add up to nothing. */
export function chiamataPoints(deal: ChiamataDeal, scoring: Scoring): number[] {
  const sign = isBidMade(deal, scoring) ? 1 : -1;
  return SEATS.map((seat) => {
    if (seat === deal.caller) return sign * (deal.partner === deal.caller ? 4 : 2);
    return seat === deal.partner ? sign : -sign;
  });
}

/** `dealsCounted` leaves out void deals. The game goes on while first place is shared. */
export function chiamataWinner(totals: Totals, dealsCounted: number, deals: number): Seat | null {
  return dealsCounted >= deals ? soleLeader(totals, 'higher') : null;
}

export function takenByCallers(bySeat: readonly number[], caller: Seat, partner: Seat): number {
  return sum(bySeat.filter((_, seat) => seat === caller || seat === partner));
}
