import { greedyCard } from './core/greedy';
import { layoutOf } from './core/layout';
import { highest, lowest, ACE, type Slot } from './core/masks';
import { KNOCK, Position, SIGNAL_BITS } from './core/position';

/**
 * The rules of thumb that a learner is taught: cash your winners, load partner's tricks, throw
 * your cheapest card, and answer a knock.
 */
export function beginnerCard(position: Position): Slot {
  // Counting 2s and 3s as worth something keeps them from being thrown away under either scoring.
  const layout = layoutOf(position.layout.family, 'classic');
  const plain = greedyCard(new Position(layout, 0).copyFrom(position));
  return (layout.family === 'partnership' ? answerToKnock(position, plain) : undefined) ?? plain;
}

/** The suit in which partner has knocked, if its last signal there still stands. */
export function partnerKnocked({ stories, turn }: Position, suit: number): boolean {
  return (stories[(turn ^ 2) * 4 + suit]! & SIGNAL_BITS) === KNOCK;
}

function answerToKnock(position: Position, plain: Slot): Slot | undefined {
  const { onTable, ledSuit, bestRank, turn } = position;
  if (onTable === 0) {
    const isCashing = position.outstanding(plain >> 4) >> (plain & 15) === 0;
    const suit = [0, 1, 2, 3].find((each) => {
      const held = position.playable(each);
      return held !== 0 && lowest(held) < ACE && partnerKnocked(position, each);
    });
    return isCashing || suit === undefined
      ? undefined
      : suit * 16 + lowest(position.playable(suit));
  }
  if (onTable !== 2 || !partnerKnocked(position, ledSuit)) return undefined;
  const isSafe = position.winner === (turn ^ 2) && position.outstanding(ledSuit) >> bestRank === 0;
  const best = highest(position.playable(ledSuit));
  return !isSafe && best > bestRank ? ledSuit * 16 + best : undefined;
}
