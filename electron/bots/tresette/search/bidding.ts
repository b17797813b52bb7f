// The master's bids in Chiamata. A pass is not worth nothing: a good hand is often called as the
// partner, and a bid that is overcalled raises the contract. So both are played out to the end.
import { nextSeat } from '#engine/game/seats';
import type { Random } from '#engine/random';
import { BID_RANGES, bidThirds, chiamataPoints } from '#engine/tresette/chiamata-scoring';
import type { TresetteMove, TresetteView } from '#engine/tresette/types';
import { expectedThirds, plainCall } from '../core/holdings';
import { toCard } from '../core/masks';
import { Position } from '../core/position';
import { Belief } from '../inference/belief';
import type { Knowledge } from '../inference/knowledge';
import { bestProspect, bidAtStake, playContract, type Outcome } from './auction';

/** Deals tried for a bid, at an effort of 100. */
const DEALS = 600;
/** A pass now, and then each of the next few bids as the last that the seat would make. */
const LIMITS = 4;
/** By how many thirds, either way, another seat may misjudge its hand. */
const MISJUDGEMENT = 2;

interface Sale {
  readonly caller: number;
  readonly bid: number;
}

export function masterAuctionMove(
  knowledge: Knowledge,
  random: Random,
  effort: number,
): TresetteMove {
  const { view } = knowledge;
  if (view.phase === 'calling') {
    return { kind: 'call', card: toCard(bestProspect(knowledge, random, effort).slot) };
  }
  if (!isWorthBidding(knowledge, random, effort)) return { kind: 'pass' };
  return { kind: 'bid', amount: bidAtStake(view) };
}

/** Whether the lowest bid open promises more game points than a pass. */
function isWorthBidding(knowledge: Knowledge, random: Random, effort: number): boolean {
  const { view, position } = knowledge;
  const { scoring } = view.rules;
  const belief = new Belief(knowledge, null, random);
  const scratch = new Position(position.layout, 0);
  const open = bidAtStake(view);
  const deals = Math.ceil((DEALS * effort) / 100);
  const points = new Array<number>(LIMITS).fill(0);

  for (let deal = 0; deal < deals; deal++) {
    const world = belief.draw();
    const limits = view.handSizes.map(
      (_, seat) =>
        expectedThirds(world.hands, seat, scoring) + MISJUDGEMENT * (2 * random.fraction() - 1),
    );
    // By caller. The policy plays the same cards whatever the bid.
    const outcomes: Outcome[] = [];
    for (let n = 0; n < LIMITS; n++) {
      limits[view.seat] = bidThirds(open - 1 + n, scoring);
      const sale = finishAuction(view, limits);
      if (sale === null) continue;
      const { caller } = sale;
      // Its own call too is the plain one: the best of several would flatter the bid.
      const called = plainCall(world.hands, caller);
      outcomes[caller] ??= playContract(scratch.copyFrom(world), caller, called);
      points[n]! += chiamataPoints({ ...sale, ...outcomes[caller] }, scoring)[view.seat]!;
    }
  }
  const [passing, ...bidding] = points;
  return Math.max(...bidding) > passing!;
}

/** How the auction ends if each seat raises by one up to its limit in thirds. Null if all pass. */
function finishAuction(view: TresetteView, limits: readonly number[]): Sale | null {
  const { scoring } = view.rules;
  const { lowest, highest } = BID_RANGES[scoring];
  const isOut = limits.map(() => false);
  let sale: Sale | null = null;
  for (const { seat, amount } of view.auction) {
    if (amount === null) isOut[seat] = true;
    else sale = { caller: seat, bid: amount };
  }

  let { seat } = view;
  while (seat !== sale?.caller && isOut.includes(false)) {
    const bid: number = sale ? sale.bid + 1 : lowest;
    if (isOut[seat] || bid > highest || bidThirds(bid, scoring) > limits[seat]!) isOut[seat] = true;
    else sale = { caller: seat, bid };
    seat = nextSeat(seat, limits.length);
  }
  return sale;
}
