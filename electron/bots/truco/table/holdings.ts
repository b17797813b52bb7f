// Every three cards that a seat may be dealt, listed by what can become known of them.

import { PACK, type Card } from '#engine/cards/card';
import { florCount, isFlor } from '#engine/games/truco/scoring';
import { trueSigns } from '#engine/games/truco/signs';
import { rankOf, type Sign } from '#engine/games/truco/vocabulary';
import { seededRandom, shuffled } from '#engine/random';
import { UNSTATED, handOf, rangeStating, type Hand } from '../model/hands';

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

function listed(key: string, fits: (holding: Holding) => boolean): readonly Holding[] {
  if (!lists.has(key)) lists.set(key, everyHolding().filter(fits));
  return lists.get(key)!;
}

export function holdingsWith(card: Card): readonly Holding[] {
  return listed(`card ${card}`, ({ cards }) => cards.includes(card));
}

export function holdingsCounting(stated: number): readonly Holding[] {
  return listed(`count ${stated}`, ({ count }) => count === stated);
}

/** Those for which each of the signs is true. They may deserve more. */
export function holdingsSigning(given: readonly Sign[]): readonly Holding[] {
  const times = (signs: readonly Sign[], sign: Sign): number =>
    signs.filter((each) => each === sign).length;
  return listed(`signs ${given.toSorted().join()}`, ({ signs }) =>
    given.every((sign) => signs.includes(sign) && times(signs, sign) >= times(given, sign)),
  );
}
