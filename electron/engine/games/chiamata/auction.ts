import { PACK, type Card } from '../../cards/card';
import { nextSeat, type Seat } from '../../game/seats';
import { refuse, required } from '../../refusal';
import { firstLeader } from '../tresette/state';
import type { TresetteMove } from '../tresette/types';
import { HAND_ORDER } from '../tresette/vocabulary';
import { BID_RANGES, type BidRange } from './scoring';
import type { Bid, ChiamataState } from './types';

const PASS: TresetteMove = { kind: 'pass' };

export const CALLING_MOVES: readonly TresetteMove[] = HAND_ORDER.map((card) => ({
  kind: 'call',
  card,
}));

function standingBid(auction: readonly Bid[]): Bid | undefined {
  return auction.findLast((bid) => bid.amount !== null);
}

function openBids({ opening }: ChiamataState): BidRange {
  const { lowest, highest } = BID_RANGES[opening.rules.scoring];
  return { lowest: (standingBid(opening.auction)?.amount ?? lowest - 1) + 1, highest };
}

export function auctionMoves(state: ChiamataState): TresetteMove[] {
  const { lowest, highest } = openBids(state);
  const moves = [PASS];
  for (let amount = lowest; amount <= highest; amount++) moves.push({ kind: 'bid', amount });
  return moves;
}

/** `amount` is null for a pass. */
export function bid(state: ChiamataState, amount: number | null): ChiamataState {
  const { lowest, highest } = openBids(state);
  if (amount !== null && !(Number.isInteger(amount) && amount >= lowest && amount <= highest)) {
    refuse('move.bid-out-of-range', { lowest, highest });
  }
  const auction = [...state.opening.auction, { seat: state.turn, amount }];
  const opening = { ...state.opening, auction };
  const seats = state.hands.length;
  const passed = auction.filter((each) => each.amount === null).map((each) => each.seat);
  if (passed.length === seats) return { ...state, opening, phase: 'over' };

  const standing = standingBid(auction);
  if (standing && (amount === highest || passed.length === seats - 1)) {
    const contract = { caller: standing.seat, bid: required(standing.amount), called: null };
    return { ...state, opening: { ...opening, contract }, phase: 'calling', turn: standing.seat };
  }

  let turn = nextSeat(state.turn, seats);
  while (passed.includes(turn)) turn = nextSeat(turn, seats);
  return { ...state, opening, turn };
}

export function call(state: ChiamataState, card: Card): ChiamataState {
  if (!PACK.includes(card)) refuse('move.unknown');
  const contract = { ...required(state.opening.contract), called: card };
  return {
    ...state,
    opening: { ...state.opening, contract },
    phase: 'playing',
    turn: firstLeader(state.opening.deal),
  };
}

/** Whoever was dealt the called card, which may be the caller. */
export function partnerOf({ opening }: ChiamataState): Seat | null {
  const called = opening.contract?.called ?? null;
  return called === null ? null : opening.deal.hands.findIndex((hand) => hand.includes(called));
}
