// The count of a deal, shared by the card table and the score sheets. Everything is in thirds.

import { faceOf, PACK, type Card } from '../../cards/card';
import type { Pile } from '../../game/sheet';
import { addTotals, creditTo, winnerAt, type Totals } from '../../game/totals';
import { asThirds, pointsToThirds, THIRDS_PER_POINT, type Thirds } from '../../thirds';
import type { Scoring } from '../../vocabulary';
import { seatsIn } from './rules';
import { DECLARATION_KINDS, type DeclarationKind, type TresetteRules } from './vocabulary';

export const ACE_THIRDS = 3;
export const FIGURE_THIRDS = 1;
export const CAPPOTTO_POINTS = 6;

const TRICK_THIRDS: Record<Scoring, { readonly each: number; readonly last: number }> = {
  'thirty-four': { each: 1, last: 1 },
  classic: { each: 0, last: 3 },
};
const DECLARATION_POINTS: Record<DeclarationKind, number> = { three: 3, four: 4, napoletana: 3 };

export function cardThirds(card: Card, scoring: Scoring): number {
  const face = faceOf(card);
  if (face === 1) return ACE_THIRDS;
  return face >= 8 || (scoring === 'classic' && face <= 3) ? FIGURE_THIRDS : 0;
}

/** What winning one trick is worth, apart from its cards. */
export function trickThirds(scoring: Scoring, isLast: boolean): number {
  return isLast ? TRICK_THIRDS[scoring].last : TRICK_THIRDS[scoring].each;
}

export function countPile(pile: Pile, scoring: Scoring): Thirds {
  const { each, last } = TRICK_THIRDS[scoring];
  const tricks = pile.tricks * each + (pile.lastTrick ? last - each : 0);
  return asThirds(pile.aces * ACE_THIRDS + pile.figures * FIGURE_THIRDS + tricks);
}

export function tricksInDeal(rules: TresetteRules): number {
  return Math.floor(PACK.length / seatsIn(rules));
}

/** All that there is to take in a deal, before Terziglio's card aside is left out. */
export function wholePile(rules: TresetteRules): Pile {
  const worth = (thirds: number): number =>
    PACK.filter((card) => cardThirds(card, rules.scoring) === thirds).length;
  return {
    aces: worth(ACE_THIRDS),
    figures: worth(FIGURE_THIRDS),
    tricks: tricksInDeal(rules),
    lastTrick: true,
  };
}

/** The thirds that the sides share. `asideThirds` is the value of Terziglio's card aside. */
export function thirdsInDeal(rules: TresetteRules, asideThirds = 0): Thirds {
  return asThirds(countPile(wholePile(rules), rules.scoring) - asideThirds);
}

/** Under `classic` only whole points are kept. */
export function roundTaken(taken: number, scoring: Scoring): Thirds {
  return asThirds(scoring === 'classic' ? taken - (taken % THIRDS_PER_POINT) : taken);
}

/** What each side adds to its total for the thirds that it took, declarations apart. */
export function creditDeal(taken: Totals, rules: TresetteRules): Thirds[] {
  const most = Math.max(...taken);
  return taken.map((thirds) =>
    roundTaken(rules.credit === 'both' || thirds === most ? thirds : 0, rules.scoring),
  );
}

/** A deal that was played out. The sides are given where a house rule asks for them. */
export interface Counted {
  readonly taken: number[];
  /** The side that took every trick. */
  readonly cappotto?: number;
  readonly lastTrick?: number;
}

/** With the bonus for a cappotto, where the house gives one. */
export function creditCounted({ taken, cappotto }: Counted, rules: TresetteRules): Totals {
  const credit = creditDeal(taken, rules);
  if (rules.cappotto !== 'bonus' || cappotto === undefined) return credit;
  return addTotals(credit, creditTo(cappotto, pointsToThirds(CAPPOTTO_POINTS), taken.length));
}

export function lastTrickDecides(totals: Totals, rules: TresetteRules): boolean {
  return rules.bothOut === 'last-trick' && Math.min(...totals) >= pointsToThirds(rules.target);
}

/** `totals` include the deal. A winner by cappotto may be short of the target. */
export function winnerAfter(
  counted: Omit<Counted, 'taken'>,
  totals: Totals,
  rules: TresetteRules,
): number | null {
  if (rules.cappotto === 'wins' && counted.cappotto !== undefined) return counted.cappotto;
  if (lastTrickDecides(totals, rules)) return counted.lastTrick ?? null;
  return tresetteWinner(totals, rules);
}

export function declarationKinds(rules: TresetteRules): DeclarationKind[] {
  if (!rules.declarations) return [];
  return DECLARATION_KINDS.filter((kind) => kind !== 'napoletana' || rules.scoring === 'classic');
}

export function declarationThirds(kind: DeclarationKind): Thirds {
  return pointsToThirds(DECLARATION_POINTS[kind]);
}

/** By the totals alone. */
export function tresetteWinner(totals: Totals, rules: TresetteRules): number | null {
  return winnerAt(totals, pointsToThirds(rules.target), 'higher');
}
