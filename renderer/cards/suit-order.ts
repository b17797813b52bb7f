import { suitOf, type Card } from '#engine/cards/card';
import { isRed } from './palette';

/** The cards by suit, red and black in turn as far as the suits that are held allow. */
export function alternatingColours(cards: readonly Card[]): Card[] {
  const suits = [...new Set(cards.toSorted((a, b) => a - b).map(suitOf))];
  const red = suits.filter(isRed);
  const black = suits.filter((suit) => !isRed(suit));
  const [outer, inner] = black.length > red.length ? [black, red] : [red, black];
  return outer
    .flatMap((suit, index) => [suit, inner[index]])
    .flatMap((suit) => cards.filter((card) => suitOf(card) === suit));
}
