// No bot plays a card when another is never worse and sometimes better, however the hidden cards lie.
import { Dice } from '#bots/dice';
import { bitOf, type Slot } from '../core/masks';
import type { Dealings, Guess } from './dealings';

/** One way to say what a card comes to in a deal, if all then play their best. More is better. */
export type Measure<Deal> = (deal: Deal, slot: Slot) => number;

export interface Endgame<Deal> {
  /** The legal cards, from low to high in each suit. */
  readonly cards: readonly Slot[];
  readonly dealings: Dealings;
  /** Whether a card plays just like a lower one of its suit. */
  areTwins(lower: Slot, higher: Slot): boolean;
  /** How many deals there is time to list. Where more fit, a sample must do. */
  readonly most: number;
  /** Good until the next. */
  layOut(guess: Guess): Deal;
  /** What matters most comes first. */
  readonly measures: readonly Measure<Deal>[];
}

/** Deals drawn at random show most cards to be worse somewhere, before all need be listed. */
const FIRST_LOOK = 16;
const SAMPLE = 150;

/** `choice`, unless another card dominates it. */
export function undominated<Deal>(choice: Slot, endgame: Endgame<Deal>): Slot {
  const tried = new Set([choice]);
  for (let card = choice; ; tried.add(card)) {
    const [better] = dominating(card, tried, endgame);
    if (better === undefined) return card;
    card = better;
  }
}

/** Of one suit and value, with no `live` card between them. */
export function areTwins(lower: Slot, higher: Slot, live: number, values: Uint8Array): boolean {
  const between = bitOf(higher) - 2 * bitOf(lower);
  const isAlike = lower >> 4 === higher >> 4 && values[lower & 15] === values[higher & 15];
  return isAlike && (live & between) === 0;
}

/** The untried cards that are sometimes better by a measure, and never worse by it or an earlier one. */
function dominating<Deal>(card: Slot, tried: ReadonlySet<Slot>, endgame: Endgame<Deal>): Slot[] {
  const { cards, measures } = endgame;
  const none = measures.length;
  const distinct = cards.filter((slot, n) => n === 0 || !endgame.areTwins(cards[n - 1]!, slot));
  const lowestTwin = distinct.findLast((slot) => slot <= card);
  let rivals = distinct
    .filter((slot) => slot !== lowestTwin && !tried.has(slot))
    .map((slot) => ({ slot, firstWorse: none, firstBetter: none }));
  if (rivals.length === 0) return [];
  for (const guess of guessesOf(endgame.dealings, endgame.most)) {
    const deal = endgame.layOut(guess);
    for (const [n, measure] of measures.entries()) {
      const open = rivals.filter(({ firstWorse }) => n < firstWorse);
      const own = open.length > 0 ? measure(deal, card) : 0;
      for (const rival of open) {
        const gain = measure(deal, rival.slot) - own;
        if (gain < 0) rival.firstWorse = n;
        if (gain > 0) rival.firstBetter = Math.min(rival.firstBetter, n);
      }
    }
    rivals = rivals.filter(({ firstWorse }) => firstWorse > 0);
    if (rivals.length === 0) break;
  }
  return rivals.filter((each) => each.firstBetter < each.firstWorse).map(({ slot }) => slot);
}

/** The draws take no seed, so that a card is dominated or not whatever the bot's seed. */
function* guessesOf(dealings: Dealings, most: number): Generator<Guess> {
  const { size } = dealings;
  const dice = new Dice(0);
  const draws = size > most ? SAMPLE : size > FIRST_LOOK ? FIRST_LOOK : 0;
  for (let n = 0; n < draws; n++) yield dealings.deal(dice);
  if (size <= most) for (let n = 0; n < size; n++) yield dealings.nth(n);
}
