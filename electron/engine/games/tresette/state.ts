import { PACK, type Card } from '../../cards/card';
import type { Deal } from '../../game/card-play';
import { nextSeat, type Seat } from '../../game/seats';
import type { Score } from '../../game/totals';
import type { NamedRules } from '../../vocabulary';
import type { Claim, Declared, Play, TresettePhase, Trick } from './types';
import { HAND_ORDER, type TresetteRules } from './vocabulary';

/** All that the tricks themselves need. */
export interface Dealt<R extends NamedRules = NamedRules> {
  readonly rules: R;
  readonly deal: Deal;
}

/** What the cards do not change. It stands apart so that playing one copies little. */
export interface Opening extends Dealt<TresetteRules> {
  readonly declarations: readonly Declared[];
  readonly claim?: Claim;
}

/** A game built on these tricks may settle more beforehand, in phases of its own. */
export interface TresetteState<O extends Dealt = Opening, Phase = TresettePhase> {
  readonly opening: O;
  readonly score: Score;
  readonly phase: Phase;
  /** Means nothing once the deal is over. */
  readonly turn: Seat;
  readonly hands: readonly (readonly Card[])[];
  readonly tricks: readonly Trick[];
  readonly trick: readonly Play[];
}

export type AnyTricks<O extends Dealt = Opening> = TresetteState<O, string>;

const PLACE_IN_HAND = PACK.map((card) => HAND_ORDER.indexOf(card));

export function openDeal(rules: TresetteRules, deal: Deal, score: Score): TresetteState {
  const state = openTricks({ rules, deal, declarations: [] }, score);
  const isDeclaring = rules.declarations && rules.declareAt === 'before-play';
  return isDeclaring ? { ...state, phase: 'declaring' } : state;
}

export function openTricks<O extends Dealt>(opening: O, score: Score): TresetteState<O, 'playing'> {
  const { deal } = opening;
  return {
    opening,
    score,
    phase: 'playing',
    turn: firstLeader(deal),
    hands: deal.hands.map((hand) => hand.reduce(takeIntoHand, [])),
    tricks: [],
    trick: [],
  };
}

export function firstLeader(deal: Deal): Seat {
  return nextSeat(deal.dealer, deal.hands.length);
}

export function handOf(state: AnyTricks<Dealt>, seat: Seat): readonly Card[] {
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
