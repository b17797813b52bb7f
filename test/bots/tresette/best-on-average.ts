import type { Random } from '#engine/random';
import { greedyCard } from '#bots/tresette/core/greedy';
import { COUNT, NTH_RANK, type Slot } from '#bots/tresette/core/masks';
import { Position } from '#bots/tresette/core/position';
import { solverFor } from '#bots/tresette/solver/solver';
import { playOut } from '#bots/tresette/search/playout';

const SOLVED_TRICKS = 5;
const RANDOM_SHARE = 0.25;

/** The Sampler's card: the one that takes most thirds over the same deals. Ties go to Greedy's. */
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

export function randomCard(position: Position, random: Random): Slot {
  const { hands } = position;
  const first = position.turn * 4;
  if (position.mustFollow()) {
    const held = hands[first + position.ledSuit]!;
    return position.ledSuit * 16 + NTH_RANK[held * 16 + random.below(COUNT[held]!)]!;
  }
  const size =
    COUNT[hands[first]!]! +
    COUNT[hands[first + 1]!]! +
    COUNT[hands[first + 2]!]! +
    COUNT[hands[first + 3]!]!;
  let nth = random.below(size);
  let suit = 0;
  while (nth >= COUNT[hands[first + suit]!]!) nth -= COUNT[hands[first + suit++]!]!;
  return suit * 16 + NTH_RANK[hands[first + suit]! * 16 + nth]!;
}
