// Every three cards that a seat may be dealt, listed by what can become known of them.

import { PACK, type Card } from '#engine/cards/card';
import { florCount, isFlor } from '#engine/games/truco/scoring';
import { trueSigns } from '#engine/games/truco/signs';
import { rankOf, type Sign } from '#engine/games/truco/vocabulary';
import { seededRandom, shuffled } from '#engine/random';
import { UNSTATED, handOf, rangeStating, type Hand } from '../model/hands';

export const HIGHEST_FLOR = 38;

const HALF_PACK = PACK.length / 2;

/** A bit for each card, in two halves. */
export interface CardSet {
  readonly low: number;
  readonly high: number;
}

export interface Holding extends Hand, CardSet {
  /** Of `cards`, so from low to high. */
  readonly ranks: readonly number[];
  /** 0 for no flor. */
  readonly flor: number;
  readonly signs: readonly Sign[];
}

export function setOf(cards: readonly Card[]): CardSet {
  let low = 0;
  let high = 0;
  for (const card of cards) {
    if (card < HALF_PACK) low |= 1 << card;
    else high |= 1 << (card - HALF_PACK);
  }
  return { low, high };
}

export function holdingOf(dealt: readonly Card[]): Holding {
  const { cards, count } = handOf(dealt);
  const { low, high } = setOf(cards);
  const flor = isFlor(cards) ? florCount(cards) : 0;
  return { cards, count, low, high, ranks: cards.map(rankOf), flor, signs: trueSigns(cards) };
}

const lists = new Map<string, readonly Holding[]>();
let all: readonly Holding[] | undefined;

/** Shuffled, as each shorter list is, so that any stretch of it is a fair sample. */
export function everyHolding(): readonly Holding[] {
  return (all ??= shuffled(rangeStating(UNSTATED).hands, seededRandom(0)).map(({ cards }) =>
    holdingOf(cards),
  ));
}

/** Those with the card and the count, for which each sign is true. They may deserve more signs. */
export function holdingsFitting(
  card: Card | undefined,
  count: number | null,
  signs: readonly Sign[],
): readonly Holding[] {
  let key = '';
  let list = everyHolding();
  const narrow = (by: string, fits: (holding: Holding) => boolean): void => {
    key += ` ${by}`;
    if (!lists.has(key)) lists.set(key, list.filter(fits));
    list = lists.get(key)!;
  };
  if (card !== undefined) narrow(`card ${card}`, ({ cards }) => cards.includes(card));
  if (count !== null) narrow(`count ${count}`, (holding) => holding.count === count);
  signs.toSorted().forEach((sign, at, sorted) => {
    const before = at - sorted.indexOf(sign);
    narrow(sign, (holding) => holding.signs.filter((each) => each === sign).length > before);
  });
  return list;
}
