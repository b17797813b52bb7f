import type { Pile } from '../../game/sheet';
import { creditScore, writtenUp, type Score } from '../../game/totals';
import { pointsToThirds } from '../../thirds';
import type { Scoring } from '../../vocabulary';
import { sidesIn } from './rules';
import {
  ACE_THIRDS,
  FIGURE_THIRDS,
  cardThirds,
  countPile,
  creditCounted,
  tricksInDeal,
  winnerAfter,
  type Counted,
} from './scoring';
import type { AnyTricks } from './state';
import type { Trick } from './types';
import type { TresetteRules } from './vocabulary';

/** What each side has taken. Nobody has the last trick until the deal is played out. */
export function pilesOf(rules: TresetteRules, tricks: readonly Trick[]): Pile[] {
  const piles = pilesAmong(sidesIn(rules), rules.scoring, tricks);
  if (tricks.length === tricksInDeal(rules)) return piles;
  return piles.map((pile) => ({ ...pile, lastTrick: false }));
}

export function pilesAmong(sides: number, scoring: Scoring, tricks: readonly Trick[]): Pile[] {
  const piles: Pile[] = [];
  for (let side = 0; side < sides; side++) {
    const pile = { aces: 0, figures: 0, tricks: 0, lastTrick: false };
    for (const { winner, plays } of tricks) {
      pile.lastTrick = winner % sides === side;
      if (!pile.lastTrick) continue;
      pile.tricks++;
      for (const { card } of plays) {
        const thirds = cardThirds(card, scoring);
        if (thirds === ACE_THIRDS) pile.aces++;
        else if (thirds === FIGURE_THIRDS) pile.figures++;
      }
    }
    piles.push(pile);
  }
  return piles;
}

export function thirdsTaken(rules: TresetteRules, tricks: readonly Trick[]): number[] {
  return pilesOf(rules, tricks).map((pile) => countPile(pile, rules.scoring));
}

/** Of a deal that was played out. */
export function countedOf(rules: TresetteRules, tricks: readonly Trick[]): Counted {
  const piles = pilesOf(rules, tricks);
  const cappotto = piles.findIndex((pile) => pile.tricks === tricks.length);
  return {
    taken: piles.map((pile) => countPile(pile, rules.scoring)),
    ...(rules.cappotto !== 'none' && cappotto >= 0 && { cappotto }),
    ...(rules.bothOut === 'last-trick' && { lastTrick: piles.findIndex((pile) => pile.lastTrick) }),
  };
}

/** The score once the last trick is counted. */
export function scoreAfterDeal({ opening: { rules }, score, tricks }: AnyTricks): Score {
  const counted = countedOf(rules, tricks);
  const after = creditScore(score, creditCounted(counted, rules), (total) =>
    winnerAfter(counted, total, rules),
  );
  const { total, winner } = after;
  if (winner === null) return after;
  return creditScore(after, writtenUp(total, winner, pointsToThirds(rules.target)), () => winner);
}
