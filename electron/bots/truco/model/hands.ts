// What an opponent may hold, given the cards it has shown and the count it has stated.

import { PACK, type Card } from '#engine/cards/card';
import { envidoCount } from '#engine/games/truco/scoring';
import { rankOf } from '#engine/games/truco/vocabulary';
import { mean } from '#engine/lists';

export const HAND_SIZE = 3;
export const RANK_COUNT = 14;
export const HIGHEST_COUNT = 33;
export const UNSTATED = 34;

export interface Hand {
  /** From low to high. */
  readonly cards: readonly Card[];
  readonly count: number;
}

export function handOf(cards: readonly Card[]): Hand {
  const sorted = cards.toSorted((a, b) => rankOf(a) - rankOf(b) || a - b);
  return { cards: sorted, count: envidoCount(cards) };
}

/** Every hand that fits what is public. The asker's own cards are still to be ruled out. */
export class Range {
  /** The cards that each hand still hides, from low to high, one hand after another. */
  readonly hidden: Uint8Array;
  /** The mean rank of the best hidden card. */
  readonly strength: number;
  /** For each rank, the share of the hands whose best hidden card is no higher. */
  readonly atMost = new Float32Array(RANK_COUNT);
  private readonly narrowed: (Range | undefined)[] = [];

  constructor(
    readonly hands: readonly Hand[],
    private readonly shown: readonly Card[] = [],
  ) {
    const hidden = hands.map((hand) => hand.cards.filter((card) => !shown.includes(card)));
    this.hidden = Uint8Array.from(hidden.flat());
    const best = hidden.map((cards) => Math.max(0, ...cards.map(rankOf)));
    this.strength = mean(best);
    for (let rank = 0; rank < RANK_COUNT; rank++) {
      this.atMost[rank] = best.filter((each) => each <= rank).length / best.length;
    }
  }

  showing(card: Card): Range {
    return (this.narrowed[card] ??= new Range(
      this.hands.filter((hand) => hand.cards.includes(card)),
      [...this.shown, card],
    ));
  }
}

const rangesByCount: (Range | undefined)[] = [];

export function rangeStating(count: number): Range {
  return (rangesByCount[count] ??= new Range(
    count === UNSTATED
      ? everyHand()
      : rangeStating(UNSTATED).hands.filter((hand) => hand.count === count),
  ));
}

/** The hands of `range` that share no card with `own`. */
export function handsAgainst(range: Range, own: Hand): Hand[] {
  return range.hands.filter((hand) => !hand.cards.some((card) => own.cards.includes(card)));
}

function everyHand(): Hand[] {
  return PACK.flatMap((first) =>
    PACK.slice(first + 1).flatMap((second) =>
      PACK.slice(second + 1).map((third) => handOf([first, second, third])),
    ),
  );
}
