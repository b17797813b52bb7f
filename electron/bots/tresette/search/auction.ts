// Chiamata's auction and call: by a count of the hand, or by playing deals out.
import { USUAL_EFFORT } from '#bots/bot';
import { BID_RANGES, bidThirds } from '#engine/games/chiamata/scoring';
import type { TresetteMove } from '#engine/games/tresette/types';
import { sum } from '#engine/lists';
import type { Random } from '#engine/random';
import { callableCards, expectedThirds, plainCall } from '../core/holdings';
import { slotsOf, toCard, type Slot } from '../core/masks';
import { Position } from '../core/position';
import type { SeatView } from '../core/view';
import { Belief } from '../inference/belief';
import type { Knowledge } from '../inference/knowledge';
import { trainedPolicy } from '../policy/trained';
import { playOut } from './playout';

/** Deals played out for each card that might be called, at the usual effort. */
const DEALS = 200;
/** A little over even, since the hands that outbid the others have been lucky in the sample. */
const CHANCE_TO_BID = 0.52;
/** After this many passes, a counted hand opens though it is this many thirds short. */
const LATE = 2;
const STRETCH = 1.5;
/** How much of what a counted hand has to spare goes into its bid, to shut the others out. */
const JUMP_SHARE = 0.4;
const PASS: TresetteMove = { kind: 'pass' };

export interface Prospect {
  readonly slot: Slot;
  readonly alone: boolean;
  /** Of making the bid. */
  readonly chance: number;
}

/** The contract's bid, or during the auction the lowest one open. */
export function bidAtStake({ contract, legalMoves }: SeatView): number {
  return (
    contract?.bid ??
    Math.min(...legalMoves.map((move) => (move.kind === 'bid' ? move.amount : Infinity)))
  );
}

export function countedAuctionMove({ view, position }: Knowledge): TresetteMove {
  const { seat, rules } = view;
  if (view.phase === 'calling') {
    return { kind: 'call', card: toCard(plainCall(position.hands, seat)) };
  }
  const lowest = bidAtStake(view);
  const spare =
    expectedThirds(position.hands, seat, rules.scoring) - bidThirds(lowest, rules.scoring);
  const { auction = [] } = view;
  const opensLate = auction.length >= LATE && auction.every(({ amount }) => amount === null);
  if (spare < (opensLate ? -STRETCH : 0)) return PASS;
  const jump = Math.max(0, Math.round((spare * JUMP_SHARE) / bidThirds(1, rules.scoring)));
  return { kind: 'bid', amount: Math.min(lowest + jump, BID_RANGES[rules.scoring].highest) };
}

export function auctionMoveFor(view: SeatView, { slot, chance }: Prospect): TresetteMove {
  if (view.phase === 'calling') return { kind: 'call', card: toCard(slot) };
  return chance >= CHANCE_TO_BID ? { kind: 'bid', amount: bidAtStake(view) } : PASS;
}

/** The card to call that promises most game points for the bid at stake. */
export function bestProspect(knowledge: Knowledge, random: Random, effort: number): Prospect {
  const { view } = knowledge;
  const needed = bidThirds(bidAtStake(view), view.rules.scoring);
  const prospects = tryCalls(knowledge, likelyCalls(knowledge), random, effort).map(
    ({ slot, alone, thirds }) => {
      const chance = thirds.filter((taken) => taken >= needed).length / thirds.length;
      const gamePoints = (alone ? 4 : 2) * (2 * chance - 1);
      return { slot, alone, chance, merit: gamePoints + sum(thirds) / thirds.length / 100 };
    },
  );
  return prospects.reduce((best, each) => (each.merit > best.merit ? each : best));
}

export interface CallTrial {
  readonly slot: Slot;
  readonly alone: boolean;
  /** What the caller's side took, in each deal tried. */
  readonly thirds: number[];
}

/** The best missing card of each suit, and the seat's own best, to play alone. */
export function likelyCalls({ view, position }: Knowledge): Slot[] {
  const ownBest = slotsOf(position.hands, view.seat).reduce((a, b) =>
    (b & 15) > (a & 15) ? b : a,
  );
  return [...callableCards(position.hands, view.seat), ownBest];
}

/** Plays out the same deals with each card called. */
export function tryCalls(
  knowledge: Knowledge,
  calls: readonly Slot[],
  random: Random,
  effort: number,
): CallTrial[] {
  const { view, position } = knowledge;
  const policy = trainedPolicy(position.layout);
  const belief = new Belief(knowledge, null, random);
  const scratch = new Position(position.layout, 0);
  const trials = calls.map((slot): CallTrial => ({
    slot,
    alone: position.holds(view.seat, slot),
    thirds: [],
  }));
  for (let deal = 0; deal < (DEALS * effort) / USUAL_EFFORT; deal++) {
    const world = belief.draw();
    for (const { slot, thirds } of trials) {
      scratch.copyFrom(world);
      scratch.caller = view.seat;
      scratch.called = slot;
      scratch.takeSides(view.handSizes.findIndex((_, seat) => world.holds(seat, slot)));
      thirds.push(
        playOut(scratch, policy.choose(scratch), (each) => policy.choose(each)).takenBy(0),
      );
    }
  }
  return trials;
}
