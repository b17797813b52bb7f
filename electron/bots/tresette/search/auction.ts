// Chiamata's auction by a count of the hand, and the master's call, by playing deals out.
import type { Random } from '#engine/random';
import { bidThirds } from '#engine/tresette/chiamata-scoring';
import type { TresetteMove, TresetteView } from '#engine/tresette/types';
import { callableCards, expectedThirds, plainCall } from '../core/holdings';
import { slotsOf, toCard, type Slot } from '../core/masks';
import { Position } from '../core/position';
import { Belief } from '../inference/belief';
import type { Knowledge } from '../inference/knowledge';
import { trainedPolicy } from '../policy/trained';
import { playOut } from './playout';

/** Deals played out for each card that might be called, at an effort of 100. */
const DEALS = 200;
const PASS: TresetteMove = { kind: 'pass' };

export interface Prospect {
  readonly slot: Slot;
  readonly alone: boolean;
  /** Of making the bid. */
  readonly chance: number;
}

export interface Outcome {
  readonly partner: number;
  /** By the caller and the partner together. */
  readonly taken: number;
}

/** The contract's bid, or during the auction the lowest one open. */
export function bidAtStake({ contract, legalMoves }: TresetteView): number {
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
  const amount = bidAtStake(view);
  const isWorthIt =
    expectedThirds(position.hands, seat, rules.scoring) >= bidThirds(amount, rules.scoring);
  return isWorthIt ? { kind: 'bid', amount } : PASS;
}

/** Plays out a whole deal by the policy, once `caller` has called a card. */
export function playContract(deal: Position, caller: number, called: Slot): Outcome {
  const policy = trainedPolicy(deal.layout);
  const partner = deal.sides.findIndex((_, seat) => deal.holds(seat, called));
  deal.caller = caller;
  deal.called = called;
  deal.takeSides(partner);
  playOut(deal, policy.choose(deal), (each) => policy.choose(each));
  return { partner, taken: deal.takenBy(0) };
}

/** The card to call that promises most game points for the bid at stake. */
export function bestProspect(knowledge: Knowledge, random: Random, effort: number): Prospect {
  const { view, position } = knowledge;
  const belief = new Belief(knowledge, null, random);
  const scratch = new Position(position.layout, 0);
  const needed = bidThirds(bidAtStake(view), view.rules.scoring);
  const deals = Math.ceil((DEALS * effort) / 100);
  const ownBest = slotsOf(position.hands, view.seat).reduce((a, b) =>
    (b & 15) > (a & 15) ? b : a,
  );
  const calls = [...callableCards(position.hands, view.seat), ownBest];
  const made = calls.map(() => 0);
  const thirds = calls.map(() => 0);

  for (let deal = 0; deal < deals; deal++) {
    const world = belief.draw();
    calls.forEach((slot, n) => {
      const { taken } = playContract(scratch.copyFrom(world), view.seat, slot);
      made[n]! += +(taken >= needed);
      thirds[n]! += taken;
    });
  }

  const prospects = calls.map((slot, n) => {
    const [alone, chance] = [slot === ownBest, made[n]! / deals];
    const gamePoints = (alone ? 4 : 2) * (2 * chance - 1);
    return { slot, alone, chance, merit: gamePoints + thirds[n]! / deals / 100 };
  });
  return prospects.reduce((best, each) => (each.merit > best.merit ? each : best));
}
