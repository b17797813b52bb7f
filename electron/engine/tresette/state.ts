import { PACK, type Card } from '../cards/card';
import type { Deal } from '../game/game';
import { nextSeat, type Seat } from '../game/seats';
import type { Score } from '../game/totals';
import type { TresetteRules } from '../vocabulary';
import type { Bid, Contract, Declared, Play, TresettePhase, Trick } from './types';
import { HAND_ORDER } from './vocabulary';

/** What is settled before the first card. It stands apart so that playing a card copies little. */
export interface Opening {
  readonly rules: TresetteRules;
  readonly deal: Deal;
  readonly declarations: readonly Declared[];
  readonly auction: readonly Bid[];
  readonly contract: Contract | null;
  /** Earlier deals that were not void. */
  readonly dealsCounted: number;
}

export interface TresetteState {
  readonly opening: Opening;
  readonly score: Score;
  readonly phase: TresettePhase;
  /** Means nothing once the deal is over. */
  readonly turn: Seat;
  readonly hands: readonly (readonly Card[])[];
  readonly tricks: readonly Trick[];
  readonly trick: readonly Play[];
}

const PLACE_IN_HAND = PACK.map((card) => HAND_ORDER.indexOf(card));

export function openDeal(
  rules: TresetteRules,
  deal: Deal,
  score: Score,
  dealsCounted: number,
): TresetteState {
  return {
    opening: { rules, deal, declarations: [], auction: [], contract: null, dealsCounted },
    score,
    phase: firstPhase(rules),
    turn: firstLeader(deal),
    hands: deal.hands.map((hand) => hand.reduce(takeIntoHand, [])),
    tricks: [],
    trick: [],
  };
}

function firstPhase(rules: TresetteRules): TresettePhase {
  if (rules.variant === 'chiamata') return 'auction';
  return rules.declarations ? 'declaring' : 'playing';
}

export function firstLeader(deal: Deal): Seat {
  return nextSeat(deal.dealer, deal.hands.length);
}

export function handOf(state: TresetteState, seat: Seat): readonly Card[] {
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
