import type { Pile } from '../../game/sheet';
import { creditScore, type Score } from '../../game/totals';
import { sidesIn } from './rules';
import {
  ACE_THIRDS,
  FIGURE_THIRDS,
  cardThirds,
  countPile,
  creditDeal,
  tresetteWinner,
} from './scoring';
import type { AnyTricks } from './state';
import type { Trick } from './types';
import type { TresetteRules } from './vocabulary';

/** What each side took in a deal that was played out. */
export function pilesOf(rules: TresetteRules, tricks: readonly Trick[]): Pile[] {
  const sides = sidesIn(rules);
  const piles: Pile[] = [];
  for (let side = 0; side < sides; side++) {
    const pile = { aces: 0, figures: 0, tricks: 0, lastTrick: false };
    for (const { winner, plays } of tricks) {
      pile.lastTrick = winner % sides === side;
      if (!pile.lastTrick) continue;
      pile.tricks++;
      for (const { card } of plays) {
        const thirds = cardThirds(card, rules.scoring);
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

/** The score once the last trick is counted. */
export function scoreAfterDeal({ opening: { rules }, score, tricks }: AnyTricks): Score {
  return creditScore(score, creditDeal(thirdsTaken(rules, tricks), rules), (total) =>
    tresetteWinner(total, rules),
  );
}
