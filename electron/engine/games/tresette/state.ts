import { PACK, type Card } from '../../cards/card';
import type { Deal } from '../../game/card-play';
import { nextSeat, type Seat } from '../../game/seats';
import type { Score } from '../../game/totals';
import type { Declared, Play, TresettePhase, Trick } from './types';
import { HAND_ORDER, type TresetteRules } from './vocabulary';

/** What is settled before the first card. It stands apart so that playing a card copies little. */
export interface Opening {
  readonly rules: TresetteRules;
  readonly deal: Deal;
  readonly declarations: readonly Declared[];
}

/** A game built on these tricks may settle more beforehand, in phases of its own. */
export interface TresetteState<O extends Opening = Opening, Phase = TresettePhase> {
  readonly opening: O;
  readonly score: Score;
  readonly phase: Phase;
  /** Means nothing once the deal is over. */
  readonly turn: Seat;
  readonly hands: readonly (readonly Card[])[];
  readonly tricks: readonly Trick[];
  readonly trick: readonly Play[];
}

export type AnyTricks = TresetteState<Opening, string>;

const PLACE_IN_HAND = PACK.map((card) => HAND_ORDER.indexOf(card));

export function openDeal(rules: TresetteRules, deal: Deal, score: Score): TresetteState {
  return {
    opening: { rules, deal, declarations: [] },
    score,
    phase: rules.declarations ? 'declaring' : 'playing',
    turn: firstLeader(deal),
    hands: deal.hands.map((hand) => hand.reduce(takeIntoHand, [])),
    tricks: [],
    trick: [],
  };
}

export function firstLeader(deal: Deal): Seat {
  return nextSeat(deal.dealer, deal.hands.length);
}

export function handOf(state: AnyTricks, seat: Seat): readonly Card[] {
  return state.hands[seat] ?? [];
}

/** Puts the card in its place in `hand`, which it changes. */
export function takeIntoHand(hand: Card[], card: Card): Card[] {
  const place = PLACE_IN_HAND[card] as number;
  let index = hand.length;
  for (; index > 0 && (PLACE_IN_HAND[hand[index - 1] as Card] as number) > place; index--) {
    hand[index] = hand[index - 1] as Card;
  }
  hand[index] = card;
  return hand;
}
