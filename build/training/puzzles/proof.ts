// Whether one card is best however the unseen cards lie. It is given a seat's view, and no hand.
import { toCard } from '#bots/tresette/core/masks';
import { Position } from '#bots/tresette/core/position';
import type { SeatView } from '#bots/tresette/core/view';
import { Dealer } from '#bots/tresette/inference/dealer';
import { knowledgeOf } from '#bots/tresette/inference/knowledge';
import { solverFor } from '#bots/tresette/solver/solver';
import type { Card } from '#engine/cards/card';
import { seededRandom } from '#engine/random';

/** Thirds by which the best card must beat every other, on average. */
const LEAST_LEAD = 1;
const MOST_WAYS = 2000;

export interface Proof {
  readonly best: Card;
  /** The ways in which the unseen cards may lie. */
  readonly ways: number;
  /** The thirds that each legal card gives up, on average over those. */
  readonly costs: ReadonlyMap<Card, number>;
}

/** Null unless one card is never beaten and leads clearly, or where there are too many ways to try. */
export function proofFor(view: SeatView): Proof | null {
  const knowledge = knowledgeOf(view);
  const { position } = knowledge;
  const dealer = new Dealer(knowledge);
  if (dealer.size > MOST_WAYS) return null;

  const solver = solverFor(position.layout);
  const side = position.sides[position.turn]!;
  const slots = position.legalCards();
  const lost = slots.map(() => 0);
  const world = new Position(position.layout, 0);
  const unused = seededRandom(0);
  for (let way = 0; way < dealer.size; way++) {
    dealer.fill(world, dealer.nth(way), unused);
    const thirds = slots.map((slot) => solver.solveAfter(world, slot, side));
    const most = Math.max(...thirds);
    thirds.forEach((taken, n) => (lost[n]! += most - taken));
    if (!lost.includes(0)) return null;
  }

  const costs = new Map(slots.map((slot, n) => [toCard(slot), lost[n]! / dealer.size]));
  const [best, ...rivals] = [...costs.keys()].filter((card) => costs.get(card)! < LEAST_LEAD);
  return rivals.length === 0 ? { best: best!, ways: dealer.size, costs } : null;
}
