import type { Card } from '../../cards/card';
import type { Deal } from '../../game/card-play';
import type { Seat } from '../../game/seats';
import type { Score } from '../../game/totals';
import type { Envido, HandOutcome, Stake, TrucoAction, TrucoPlay, TrucoTrick } from './types';
import { rankOf, type TrucoRules } from './vocabulary';

export interface TrucoState {
  readonly rules: TrucoRules;
  readonly deal: Deal;
  readonly score: Score;
  /** Whoever is due to play a card, once every call is answered. */
  readonly turn: Seat;
  readonly hands: readonly (readonly Card[])[];
  readonly history: readonly TrucoAction[];
  readonly tricks: readonly TrucoTrick[];
  readonly trick: readonly TrucoPlay[];
  readonly envido: Envido | null;
  readonly stake: Stake;
  readonly outcome: HandOutcome | null;
}

export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}

export function manoOf(deal: Deal): Seat {
  return opponentOf(deal.dealer);
}

export function highToLow(cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => rankOf(b) - rankOf(a) || a - b);
}

export function openHand(rules: TrucoRules, deal: Deal, score: Score): TrucoState {
  return {
    rules,
    deal,
    score,
    turn: manoOf(deal),
    hands: deal.hands.map(highToLow),
    history: [],
    tricks: [],
    trick: [],
    envido: null,
    stake: { worth: 1, lastCaller: null, open: false },
    outcome: null,
  };
}

/** The envido, while its last call waits for an answer. */
export function openEnvido({ envido }: TrucoState): Envido | null {
  return envido?.outcome === null ? envido : null;
}

export function seatToAct(state: TrucoState): Seat | null {
  if (state.outcome || state.score.winner !== null) return null;
  const { open, lastCaller } = state.stake;
  const caller = openEnvido(state)?.lastCaller ?? (open ? lastCaller : null);
  return caller === null ? state.turn : opponentOf(caller);
}
