// What things are worth in Truco, shared by the card table, the bots and the score sheets.

import { faceOf, suitOf, type Card } from '../../cards/card';
import type { Seat } from '../../game/seats';
import { winnerAt, type Totals } from '../../game/totals';
import type { TrucoView } from './types';
import { sideOf } from './sides';
import {
  FLOR_CALLS,
  TRUCO_CALLS,
  type EnvidoCall,
  type FlorCall,
  type TrucoCall,
  type TrucoRules,
} from './vocabulary';

const SAME_SUIT_BONUS = 20;
const FULL_GAME = 30;
const PICA_PICA_FALTA = 6;
const CONTRAFLOR = 6;
export const FLOR = 3;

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

/** The one or two cards that make the count. */
export function envidoCards(cards: readonly Card[]): Card[] {
  const singles = cards.map((card) => [card]);
  const pairs = cards.flatMap((card, index) =>
    cards.slice(index + 1).map((other) => [card, other]),
  );
  return [...singles, ...pairs].find((some) => envidoCount(some) === envidoCount(cards)) ?? [];
}

export function isFlor(cards: readonly Card[]): boolean {
  return cards.length === 3 && new Set(cards.map(suitOf)).size === 1;
}

export function florCount(cards: readonly Card[]): number {
  return cards.reduce<number>((sum, card) => sum + envidoValue(card), SAME_SUIT_BONUS);
}

/** What the hand is worth once this call is accepted. */
export function trucoWorth(call: TrucoCall): number {
  return TRUCO_CALLS.indexOf(call) + 2;
}

/** The house rule for a falta is only for a game to 30. */
export function hasFaltaRule({ target }: Pick<TrucoRules, 'target'>): boolean {
  return target === FULL_GAME;
}

export function faltaPoints(
  totals: Totals,
  { target, falta }: Pick<TrucoRules, 'target' | 'falta'>,
): number {
  const leader = Math.max(...totals);
  const half = FULL_GAME / 2;
  if (!hasFaltaRule({ target }) || leader >= half || falta === 'leader') return target - leader;
  return falta === 'game' ? target : half - leader;
}

export function faltaNow(hand: Pick<TrucoView, 'rules' | 'totals' | 'picaPica'>): number {
  return hand.picaPica ? PICA_PICA_FALTA : faltaPoints(hand.totals, hand.rules);
}

export function envidoAccepted(chain: readonly EnvidoCall[], falta: number): number {
  return chain.includes('falta-envido') ? falta : sumOfCalls(chain);
}

/** What declining the last call pays its caller: the chain before it, or 1. */
export function envidoDeclined(chain: readonly EnvidoCall[]): number {
  return chain.length === 1 ? 1 : sumOfCalls(chain.slice(0, -1));
}

function sumOfCalls(chain: readonly EnvidoCall[]): number {
  return chain.reduce((sum, call) => sum + (call === 'envido' ? 2 : 3), 0);
}

/** What the best flor scores once the last call is accepted, before its side's other flores. */
export function florAccepted(chain: readonly FlorCall[], falta: number): number {
  return CONTRAFLOR + (chain.includes('contraflor-al-resto') ? falta : 0);
}

/** What `me achico` pays the last caller's side, before its other flores. */
export function florDeclined(chain: readonly FlorCall[]): number {
  return chain.length === FLOR_CALLS.length ? CONTRAFLOR : FLOR + 1;
}

/** What a side adds for each flor that it holds beyond one. */
export function furtherFlores(holders: readonly Seat[], side: number): number {
  return FLOR * Math.max(0, holders.filter((seat) => sideOf(seat) === side).length - 1);
}

/** The side that has won the hand, given each finished trick's (null for a tie); null if undecided. */
export function handWinner(takers: readonly (number | null)[], manoSide: number): number | null {
  const won = takers.filter((side) => side !== null);
  const [first, second, third] = won;
  if (first === undefined) return takers.length === 3 ? manoSide : null;
  const hasTie = won.length < takers.length;
  return hasTie || first === second ? first : (third ?? null);
}

/** What a side's last fold pays: one more in the first trick, unless an envido or flor was called. */
export function foldPoints(
  hand: Pick<TrucoView, 'rules' | 'stake' | 'tricks' | 'envido' | 'flor'>,
): number {
  const { rules, stake, tricks, envido, flor } = hand;
  const isWaived = rules.foldPoint === 'until-truco' && stake.worth > 1;
  return stake.worth + (tricks.length === 0 && !envido && !flor && !isWaived ? 1 : 0);
}
