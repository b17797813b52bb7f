// The last tricks, worked out in every deal that fits the voids shown.
import { POINTS_IN_A_DEAL } from '#engine/games/perdere/scoring';
import type { PerdereView } from '#engine/games/perdere/types';
import { pointsToThirds } from '#engine/thirds';
import { Dealings } from '../tresette/endgame/dealings';
import { areTwins, undominated, type Measure } from '../tresette/endgame/dominance';
import { minimax } from '../tresette/endgame/minimax';
import { bitOf, slotsOf, type Slot } from '../tresette/core/masks';
import { positionOf, VALUES, type Position } from './position';
import { outcomesFor, type Outcome } from './search';

/** Three tricks among four. */
const CARDS = 12;
const MOST_DEALS = 2520;

export function undominatedCard(view: PerdereView, choice: Slot): Slot {
  const { seat, handSizes, hand, rules } = view;
  if (hand.length * handSizes.length > CARDS || view.legalMoves.length === 1) return choice;
  const holders = new Int32Array(4).fill((1 << handSizes.length) - 1);
  const known = positionOf(view, ({ onTable, ledSuit, turn }, slot) => {
    if (onTable > 0 && slot >> 4 !== ledSuit) holders[ledSuit]! &= ~(1 << turn);
  });
  const hidden = slotsOf(
    [0, 1, 2, 3].map((suit) => known.outstanding(suit)),
    0,
  );
  const live = (suit: number): number =>
    known.live[suit]! | (known.onTable > 0 && suit === known.ledSuit ? bitOf(known.bestRank) : 0);

  const outcomeOf = outcomesFor(view);
  const measureOf = (worth: (outcome: Outcome) => number): Measure<Position> =>
    minimax<Position>(
      (deal) => (deal.tricksLeft === 0 ? worth(outcomeOf(deal)) : undefined),
      ({ turn }) => turn % rules.sides === seat % rules.sides,
    );
  const mayEnd = Math.max(...view.totals) >= pointsToThirds(rules.target - POINTS_IN_A_DEAL);
  const world = known.clone();
  return undominated(choice, {
    cards: known.legalCards(),
    dealings: new Dealings(
      hidden.map((slot) => holders[slot >> 4]!),
      handSizes.with(seat, 0),
    ),
    areTwins: (a, b) => areTwins(a, b, live(a >> 4), VALUES),
    most: MOST_DEALS,
    layOut(guess) {
      world.copyFrom(known);
      hidden.forEach((slot, card) => (world.hands[guess[card]! * 4 + (slot >> 4)]! |= bitOf(slot)));
      return world;
    },
    measures: [
      ...(mayEnd ? [measureOf(({ ending }) => -ending)] : []),
      measureOf(({ charged }) => -charged),
    ],
  });
}
