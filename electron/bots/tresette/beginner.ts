import { greedyCard } from './core/greedy';
import { layoutOf } from './core/layout';
import { ACE, type Slot } from './core/masks';
import { Position } from './core/position';
import { conventionalCards } from './sense/conventions';

/**
 * The rules of thumb that a learner is taught: cash your winners, load partner's tricks, throw
 * your cheapest card, and keep the conventions. It sees no further than the trick on the table.
 */
export function beginnerCard(position: Position): Slot {
  // Counting 2s and 3s as worth something keeps them from being thrown away under either scoring.
  const layout = layoutOf(position.layout.family, 'classic');
  const plain = greedyCard(new Position(layout, 0).copyFrom(position));
  const cards = conventionalCards(position);
  const { onTable } = position;
  // The last to play needs no 2 or 3 where a lower card wins.
  const isOverkill = onTable === layout.seats - 1 && position.beats(plain) && (plain & 15) > ACE;
  if (cards.includes(plain))
    return isOverkill ? cards.find((slot) => position.beats(slot))! : plain;

  const isWinner = (slot: Slot): boolean => position.outstanding(slot >> 4) >> (slot & 15) === 0;
  const risk = (slot: Slot): number => ((slot & 15) === ACE ? 16 : slot & 15);
  const winner = onTable === 0 ? cards.find(isWinner) : undefined;
  return winner ?? cards.reduce((best, slot) => (risk(slot) < risk(best) ? slot : best));
}
