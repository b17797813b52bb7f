// No bot plays a card when another is never worse and sometimes better, however the hidden cards lie.
import { Dice } from '../tresette/core/dice';
import { bitOf, type Slot } from '../tresette/core/masks';
import type { Dealings, Guess } from './dealings';

/** One way to say what a card comes to in a deal, if all then play their best. More is better. */
export type Measure<Deal> = (deal: Deal, slot: Slot) => number;

export interface Endgame<Deal> {
  /** The legal cards, from low to high in each suit. */
  readonly cards: readonly Slot[];
  /** The cards whose place is not known, in the same order, and the ways to deal them. */
  readonly hidden: readonly Slot[];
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
const SAMPLE = 100;
/** Twins seldom shorten the list by more than this. */
const TWINS_SAVE = 20;

/** `choice`, unless another card dominates it. */
export function undominated<Deal>(choice: Slot, endgame: Endgame<Deal>): Slot {
  const tried = new Set([choice]);
  for (let card = choice; ; tried.add(card)) {
    const better = dominating(card, endgame).find((rival) => !tried.has(rival));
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

function twinsIn<Deal>(cards: readonly Slot[], endgame: Endgame<Deal>): boolean[] {
  return cards.map((slot, n) => n > 0 && endgame.areTwins(cards[n - 1]!, slot));
}

/** The cards that are sometimes better by a measure, and never worse by it or by an earlier one. */
function dominating<Deal>(card: Slot, endgame: Endgame<Deal>): Slot[] {
  const { cards, measures } = endgame;
  const none = measures.length;
  const twins = twinsIn(cards, endgame);
  const distinct = cards.filter((_, n) => !twins[n]);
  const lowestTwin = distinct.findLast((slot) => slot <= card);
  let rivals = distinct
    .filter((slot) => slot !== lowestTwin)
    .map((slot) => ({ slot, firstWorse: none, firstBetter: none }));
  if (rivals.length === 0) return [];
  for (const guess of guessesOf(endgame)) {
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
function* guessesOf<Deal>(endgame: Endgame<Deal>): Generator<Guess> {
  const { dealings, hidden, most } = endgame;
  const dice = new Dice(0);
  if (dealings.size > FIRST_LOOK) for (let n = 0; n < FIRST_LOOK; n++) yield dealings.deal(dice);
  const all = dealings.size < most * TWINS_SAVE && dealings.all(twinsIn(hidden, endgame), most);
  if (all) yield* all;
  else for (let n = FIRST_LOOK; n < SAMPLE; n++) yield dealings.deal(dice);
}
