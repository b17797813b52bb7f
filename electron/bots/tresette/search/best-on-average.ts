import type { Random } from '#engine/random';
import { greedyCard, randomCard } from '../core/greedy';
import type { Slot } from '../core/masks';
import { Position } from '../core/position';
import { solverFor } from '../solver/solver';
import { playOut } from './playout';

const SOLVED_TRICKS = 5;
const RANDOM_SHARE = 0.25;

/**
 * The card that takes most thirds over the same deals. Ties go to Greedy's. The Sampler baseline
 * plays by this too, so a change makes figures of strength incomparable.
 */
export function bestOnAverage(
  position: Position,
  cards: readonly Slot[],
  draw: () => Position,
  deals: number,
  random: Random,
): Slot {
  if (cards.length === 1) return cards[0]!;
  const scratch = new Position(position.layout, 0);
  const choose = (each: Position): Slot =>
    random.fraction() < RANDOM_SHARE ? randomCard(each, random) : greedyCard(each);
  const totals = cards.map(() => 0);
  for (let deal = 0; deal < deals; deal++) {
    const world = draw();
    const side = world.sides[position.turn]!;
    let thirds: number | undefined;
    cards.forEach((slot, n) => {
      thirds =
        position.tricksLeft <= SOLVED_TRICKS
          ? solverFor(position.layout).solveAfter(world, slot, side, thirds)
          : playOut(scratch.copyFrom(world), slot, choose).takenBy(side);
      totals[n]! += thirds;
    });
  }
  const best = Math.max(...totals);
  const greedy = greedyCard(position);
  return totals[cards.indexOf(greedy)] === best ? greedy : cards[totals.indexOf(best)]!;
}
