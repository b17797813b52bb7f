// Cards that are plainly better than others, at any point of a deal.
import { roundTaken } from '#engine/games/tresette/scoring';
import { pointsToThirds } from '#engine/thirds';
import { bitOf, type Slot } from '../core/masks';
import type { Position } from '../core/position';
import type { SeatView } from '../core/view';
import { isAlly, isFoe, mayTakeAfter } from './trick';

/**
 * Of cards that rank alike, the richest goes on a trick that is surely ours, and the cheapest on
 * one that is surely theirs.
 */
export function bestOfEquals(position: Position, choice: Slot): Slot {
  const takers = mayTakeAfter(position, choice);
  const isOurs = takers.every((seat) => isAlly(position, seat));
  if (!isOurs && !takers.every((seat) => isFoe(position, seat))) return choice;
  const worth = (slot: Slot): number => position.layout.values[slot & 15]! * (isOurs ? 1 : -1);
  return position
    .legalCards()
    .filter((slot) => rankAlike(position, slot, choice))
    .reduce((best, slot) => (worth(slot) > worth(best) ? slot : best), choice);
}

/** A card that is sure to take the trick, and with it enough to claim the game. */
export function cardToClaimWith(view: SeatView, position: Position): Slot | undefined {
  const { layout, turn, tableValue, tricksLeft } = position;
  const side = position.sides[turn]!;
  const taken = position.takenBy(side) + tableValue + layout.trickValue;
  return position
    .legalCards()
    .find(
      (slot) =>
        tricksLeft > 1 &&
        isClaimable(view, side, taken + layout.values[slot & 15]!) &&
        mayTakeAfter(position, slot).every((seat) => isAlly(position, seat)),
    );
}

export function isClaimable({ rules, totals }: SeatView, side: number, taken: number): boolean {
  return (
    rules.claims && totals[side]! + roundTaken(taken, rules.scoring) >= pointsToThirds(rules.target)
  );
}

/** No card that is still out, or that heads the trick, lies between them. */
function rankAlike(position: Position, a: Slot, b: Slot): boolean {
  const suit = a >> 4;
  const heads = position.onTable > 0 && suit === position.ledSuit ? bitOf(position.bestRank) : 0;
  const between = Math.abs(bitOf(a) - bitOf(b));
  return suit === b >> 4 && ((position.outstanding(suit) | heads) & between) === 0;
}
