// A holding in one suit is a ten-bit mask, weakest card first: 4 5 6 7 fante cavallo re ace 2 3.
import { cardOf, faceOf, suitOf, SUITS, type Card } from '#engine/cards/card';
import { FACES_LOW_TO_HIGH } from '#engine/games/tresette/vocabulary';

/** A card as the search sees it: sixteen times its suit, plus its rank. */
export type Slot = number;

export const NO_SLOT = -1;
export const FULL_SUIT = 0x3ff;
export const PLAIN = 0x00f;
export const FIGURES = 0x070;
export const ACE = 7;
export const TWO = 8;
export const THREE = 9;
export const ACE_BIT = 1 << ACE;
export const TOPS = (1 << TWO) | (1 << THREE);
export const NAPOLETANA = ACE_BIT | TOPS;

/** Zero for the four plain cards, then one class each for figures, the ace, and the 2 and 3. */
export const CLASS_OF_RANK = Uint8Array.of(0, 0, 0, 0, 1, 1, 1, 2, 3, 3);

export const COUNT = new Uint8Array(FULL_SUIT + 1);
for (let mask = 1; mask <= FULL_SUIT; mask++) COUNT[mask] = COUNT[mask >> 1]! + (mask & 1);

/** The rank of a holding's n-th lowest card, at sixteen times the mask plus n. */
export const NTH_RANK = new Uint8Array((FULL_SUIT + 1) * 16);
for (let mask = 1; mask <= FULL_SUIT; mask++) {
  for (let rest = mask, nth = 0; rest; rest &= rest - 1) NTH_RANK[mask * 16 + nth++] = lowest(rest);
}

export const ALL_SLOTS: readonly Slot[] = slotsOf([FULL_SUIT, FULL_SUIT, FULL_SUIT, FULL_SUIT], 0);

/** The top rank of a holding, or −1 for an empty one. */
export function highest(mask: number): number {
  return 31 - Math.clz32(mask);
}

export function lowest(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The `count` highest of `cards`, or all of them. */
export function topOf(cards: number, count: number): number {
  let top = cards;
  while (COUNT[top]! > count) top &= top - 1;
  return top;
}

export function bitOf(slot: Slot): number {
  return 1 << (slot & 15);
}

export function toSlot(card: Card): Slot {
  return SUITS.indexOf(suitOf(card)) * 16 + FACES_LOW_TO_HIGH.indexOf(faceOf(card));
}

export function toCard(slot: Slot): Card {
  return cardOf(SUITS[slot >> 4]!, FACES_LOW_TO_HIGH[slot & 15]!);
}

/** The cards of one seat, out of four masks a seat. */
export function slotsOf(hands: ArrayLike<number>, seat: number): Slot[] {
  const slots: Slot[] = [];
  for (let suit = 0; suit < 4; suit++) {
    for (let rest = hands[seat * 4 + suit]!; rest; rest &= rest - 1) {
      slots.push(suit * 16 + lowest(rest));
    }
  }
  return slots;
}

/** How many of the best cards in `live` are all in `mine`: the tricks that it can cash. */
export function topRun(mine: number, live: number): number {
  return COUNT[mine >> (highest(live & ~mine) + 1)]!;
}

/** Which of the four best cards in `live` are in `mine`, as four bits with the best on top. */
export function topPattern(mine: number, live: number): number {
  let pattern = 0;
  for (let nth = COUNT[live]! - 1, bit = 8; bit && nth >= 0; nth--, bit >>= 1) {
    pattern |= bit & -((mine >> NTH_RANK[live * 16 + nth]!) & 1);
  }
  return pattern;
}

/**
 * The lowest card of each run in `mine`. Cards of one value with no `live` card between them
 * play alike, so only one of them needs trying.
 */
export function distinctCards(mine: number, live: number, topsCount: boolean): number {
  const valueSteps = live & ACE_BIT ? 0x190 : topsCount ? 0x010 : 0x110;
  const gaps = ~(live | valueSteps) & FULL_SUIT;
  // The carry of the sum runs through the gaps, up to the next live card.
  const nextUp = ((mine << 1) + gaps) & ~valueSteps;
  return mine & ~nextUp;
}
