// The figures that reasons quote, as whole hundredths.

import type { Card } from '#engine/cards/card';
import type { TrucoMove } from '#engine/games/truco/types';
import { message, type Message } from '#engine/refusal';
import { betCalled, openBet, termsOf, type Bet, type Terms } from '../bets';
import type { Estimate } from '../estimate';
import type { Facts } from '../facts';
import { hundredths } from '../model/clues';

function percentIn({ isSampled }: Estimate, share: number): number {
  return isSampled ? Math.min(Math.max(hundredths(share), 1), 99) : hundredths(share);
}

export function percentOf(estimate: Estimate, of: Bet | Card): number {
  return percentIn(estimate, estimate.chance(of));
}

/** How a call would be taken: `accepted` is how often it is won when it is not declined. */
export function receptionOf(
  estimate: Estimate,
  call: TrucoMove,
): { declining: number; accepted: number } {
  const { declined, chance } = estimate.reception(call);
  const accepted = chance ?? estimate.chance(betCalled(call)!);
  return { declining: percentIn(estimate, declined), accepted: percentIn(estimate, accepted) };
}

/** The chance at which accepting the open call does as much for the game as declining it. */
export function neededToAccept(facts: Facts): number {
  const { won, lost, declined }: Terms = termsOf(facts.view, { kind: 'quiero' });
  const worst = facts.oddsAfter(0, lost);
  return hundredths((facts.oddsAfter(0, declined) - worst) / (facts.oddsAfter(won, 0) - worst));
}

/** A reason in which `{odds}` stands for the sentence that gives the chance of a bet. */
export function withOdds(estimate: Estimate, bet: Bet, reason: Message): Message {
  const against = bet === openBet(estimate.facts.view) ? 'callers' : 'likely';
  const odds = message(`trucoAdvice.odds.${against}.${bet}`, { percent: percentOf(estimate, bet) });
  return { ...reason, parts: { odds } };
}
