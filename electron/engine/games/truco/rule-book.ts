// The figures and the examples of Truco's rules page, asked of the rules themselves.
import { PACK, parseCards, type Card } from '../../cards/card';
import { envidoAccepted, envidoCount, envidoDeclined, florCount, trucoWorth } from './scoring';
import { TRUCO_CALLS, rankOf, type EnvidoCall, type Saying } from './vocabulary';

export interface CallStake {
  readonly calls: readonly Saying[];
  /** Null for a falta envido, whose worth depends on the score. */
  readonly accepted: number | null;
  readonly declined: number;
}

export interface TrucoBook {
  readonly envidoHands: readonly { readonly cards: readonly Card[]; readonly count: number }[];
  readonly florHands: TrucoBook['envidoHands'];
  readonly envidoStakes: readonly CallStake[];
  readonly trucoStakes: readonly CallStake[];
}

const CHAINS: readonly (readonly EnvidoCall[])[] = [
  ['envido'],
  ['real-envido'],
  ['envido', 'envido'],
  ['envido', 'real-envido'],
  ['envido', 'envido', 'real-envido'],
  ['falta-envido'],
  ['envido', 'falta-envido'],
];

export function trucoLadder(): Card[][] {
  const ranks = [...new Set(PACK.map(rankOf))].sort((a, b) => b - a);
  return ranks.map((rank) => PACK.filter((card) => rankOf(card) === rank));
}

export function trucoBook(): TrucoBook {
  return {
    envidoHands: ['7e 6e 2o', '12c 11c 5b', '7b 3o 12e']
      .map((written) => parseCards(written, 'truco'))
      .map((hand) => ({ cards: hand, count: envidoCount(hand) })),
    florHands: ['7e 6e 2e', '12c 11c 5c']
      .map((written) => parseCards(written, 'truco'))
      .map((hand) => ({ cards: hand, count: florCount(hand) })),
    trucoStakes: TRUCO_CALLS.map((call) => ({
      calls: [call],
      accepted: trucoWorth(call),
      declined: trucoWorth(call) - 1,
    })),
    envidoStakes: CHAINS.map((calls) => ({
      calls,
      accepted: calls.includes('falta-envido') ? null : envidoAccepted(calls, 0),
      declined: envidoDeclined(calls),
    })),
  };
}
