// What things are worth in Truco, shared by the card table, the bots and the score sheets.

import { faceOf, suitOf, type Card } from '../../cards/card';
import type { Seat } from '../../game/seats';
import { winnerAt, type Totals } from '../../game/totals';
import type { TrucoView } from './types';
import { TRUCO_CALLS, type EnvidoCall, type TrucoCall } from './vocabulary';

const SAME_SUIT_BONUS = 20;

/** `points`, cut so that the total does not pass the target. */
export function cappedCredit(total: number, points: number, target: number): number {
  return Math.min(points, target - total);
}

export function trucoWinner(totals: Totals, target: number): number | null {
  return winnerAt(totals, target, 'higher');
}

function envidoValue(card: Card): number {
  const face = faceOf(card);
  return face > 7 ? 0 : face;
}

/** The count of the three cards dealt. */
export function envidoCount(cards: readonly Card[]): number {
  let best = 0;
  for (const card of cards) {
    best = Math.max(best, envidoValue(card));
    for (const other of cards) {
      if (other <= card || suitOf(other) !== suitOf(card)) continue;
      best = Math.max(best, SAME_SUIT_BONUS + envidoValue(card) + envidoValue(other));
    }
  }
  return best;
}

/** What the hand is worth once this call is accepted. */
export function trucoWorth(call: TrucoCall): number {
  return TRUCO_CALLS.indexOf(call) + 2;
}

/** What the leader lacks to win. */
export function faltaPoints(totals: Totals, target: number): number {
  return target - Math.max(...totals);
}

export function envidoAccepted(
  chain: readonly EnvidoCall[],
  totals: Totals,
  target: number,
): number {
  return chain.includes('falta-envido') ? faltaPoints(totals, target) : sumOfCalls(chain);
}

/** What declining the last call pays its caller: the chain before it, or 1. */
export function envidoDeclined(chain: readonly EnvidoCall[]): number {
  return chain.length === 1 ? 1 : sumOfCalls(chain.slice(0, -1));
}

function sumOfCalls(chain: readonly EnvidoCall[]): number {
  return chain.reduce((sum, call) => sum + (call === 'envido' ? 2 : 3), 0);
}

/** Who has won the hand, given each finished trick's winner (null for a tie); null if undecided. */
export function handWinner(trickWinners: readonly (Seat | null)[], mano: Seat): Seat | null {
  const won = trickWinners.filter((winner) => winner !== null);
  const [first, second, third] = won;
  if (first === undefined) return trickWinners.length === 3 ? mano : null;
  const hasTie = won.length < trickWinners.length;
  return hasTie || first === second ? first : (third ?? null);
}

/** What folding pays the other: one more in the first trick, unless an envido was called. */
export function foldPoints(hand: Pick<TrucoView, 'stake' | 'tricks' | 'envido'>): number {
  return hand.stake.worth + (hand.tricks.length === 0 && hand.envido === null ? 1 : 0);
}
