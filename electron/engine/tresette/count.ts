import { sideCount, type Seat } from '../game/seats';
import { creditScore, type Score } from '../game/totals';
import { sum } from '../lists';
import { required } from '../refusal';
import type { TresetteRules } from '../vocabulary';
import { partnerOf } from './auction';
import { chiamataPoints, chiamataWinner, type ChiamataDeal } from './chiamata-scoring';
import {
  ACE_THIRDS,
  FIGURE_THIRDS,
  cardThirds,
  countPile,
  creditDeal,
  tresetteWinner,
  type Pile,
} from './scoring';
import type { TresetteState } from './state';
import type { Trick } from './types';

/** What each side took in a deal that was played out. */
export function pilesOf(rules: TresetteRules, tricks: readonly Trick[]): Pile[] {
  const sides = sideCount(rules);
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

function thirdsTaken({ opening: { rules }, tricks }: TresetteState): number[] {
  return pilesOf(rules, tricks).map((pile) => countPile(pile, rules.scoring));
}

function chiamataDealOf(state: TresetteState): ChiamataDeal {
  const { caller, bid } = required(state.opening.contract);
  const partner = required(partnerOf(state));
  return { caller, partner, bid, taken: takenByCallers(thirdsTaken(state), caller, partner) };
}

export function takenByCallers(bySeat: readonly number[], caller: Seat, partner: Seat): number {
  return sum(bySeat.filter((_, seat) => seat === caller || seat === partner));
}

/** The score once the last trick is counted. */
export function scoreAfterDeal(state: TresetteState): Score {
  const { rules, contract, dealsCounted } = state.opening;
  if (contract) {
    return creditScore(state.score, chiamataPoints(chiamataDealOf(state), rules.scoring), (total) =>
      chiamataWinner(total, dealsCounted + 1, rules),
    );
  }
  return creditScore(state.score, creditDeal(thirdsTaken(state), rules), (total) =>
    tresetteWinner(total, rules),
  );
}
