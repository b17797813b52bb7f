import { creditTo, type Totals } from '../game/totals';
import { sum } from '../lists';
import { chiamataPoints } from '../tresette/chiamata-scoring';
import { creditDeal, thirdsInDeal } from '../tresette/scoring';
import { cappedCredit } from '../truco/scoring';
import type { Rules } from '../vocabulary';
import { declaredThirds } from './declarations';
import type { DealEntry, SheetDeclaration } from './facts';
import type { GameTerms } from './terms';

/** What an entry credits, in order. The game may end after any of these steps. */
export function creditSteps(entry: DealEntry, { rules, sides }: GameTerms): Totals[] {
  if (entry.kind === 'stroke') return [creditTo(entry.side, entry.points, sides)];
  if (entry.kind === 'truco') {
    const awards = [entry.envido, entry.truco].filter((award) => award !== null);
    return awards.map(({ side, points }) => creditTo(side, points, sides));
  }
  if (entry.kind === 'void' || rules.game === 'truco') return [];
  if (entry.kind === 'chiamata') {
    return [chiamataPoints({ ...entry, partner: entry.partner ?? entry.caller }, rules.scoring)];
  }

  const declared = entry.declarations.map(({ side, name }) =>
    creditTo(side, declaredThirds(name), sides),
  );
  const taken =
    entry.kind === 'penalty'
      ? creditTo(1 - entry.offender, thirdsInDeal(rules), sides)
      : entry.taken;
  return taken ? [...declared, creditDeal(taken, rules)] : declared;
}

/** A Truco tally stays between nothing and the target. Other totals are not capped. */
export function fittedCredit(credit: Totals, totals: Totals, terms: GameTerms): Totals {
  if (terms.rules.game !== 'truco') return credit;
  return totals.map((total, side) => {
    const points = total + (credit[side] ?? 0) < 0 ? 0 : (credit[side] ?? 0);
    return cappedCredit(total, points, terms.target ?? Infinity);
  });
}

/** Begun, by a declaration or an envido, but not yet counted. */
export function isOpen(entry: DealEntry | undefined): boolean {
  if (entry?.kind === 'tresette') return entry.taken === null;
  return entry?.kind === 'truco' && entry.truco === null;
}

/** Terziglio's card aside is worth whatever the three counts leave of the deal. */
export function asideOf(entry: DealEntry, rules: Rules): number | null {
  if (rules.game !== 'tresette' || rules.variant !== 'terziglio') return null;
  const isExact = entry.kind === 'tresette' && !entry.rounded;
  return isExact && entry.taken ? thirdsInDeal(rules) - sum(entry.taken) : null;
}

export function declarationsOf(entry: DealEntry | undefined): readonly SheetDeclaration[] {
  return entry && 'declarations' in entry ? entry.declarations : [];
}
