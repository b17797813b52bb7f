import { isChiamata } from '../rules';
import { pointsToThirds } from '../thirds';
import type { MatchLength, Rules } from '../vocabulary';

/** What a match is played to. */
export interface MatchTerms {
  readonly rules: Rules;
  readonly length: MatchLength;
  readonly sides: number;
  /** Those who deal in turn. Truco has two, four or six. */
  readonly seats: number;
  /** It cannot end level, as in a knockout. */
  readonly mustDecide: boolean;
}

/** What one game of a match is played to: either a target or a number of deals. */
export interface GameTerms extends Omit<MatchTerms, 'length'> {
  /** In the unit of the totals. */
  readonly target: number | null;
  readonly deals: number | null;
}

export const DECIDER = 3;

/** Its `rules` hold the game's own target, which in a decider may differ from the match's. */
export function gameTerms(match: MatchTerms, number: number): GameTerms {
  const { length, sides, seats, mustDecide } = match;
  const isDecider = length.kind === 'best-of-three' && number >= DECIDER;
  const points = (isDecider ? length.deciderTarget : null) ?? match.rules.target;
  const rules = { ...match.rules, target: points };
  const terms = { rules, sides, seats, mustDecide, target: null, deals: null };

  if (length.kind === 'fixed-deals') return lasting(length.deals, terms);
  if (rules.game === 'truco') return { ...terms, target: points };
  return isChiamata(rules)
    ? lasting(rules.deals, terms)
    : { ...terms, target: pointsToThirds(points) };
}

/** The same game with no target, and a set number of deals. */
export function lasting(deals: number, terms: GameTerms): GameTerms {
  const rules = terms.rules.game === 'truco' ? terms.rules : { ...terms.rules, deals };
  return { ...terms, rules, target: null, deals };
}

/** What changes when a game is given another target or, if it has none, number of deals. */
export function withGoal(
  { rules, length }: MatchTerms,
  number: number,
  goal: number,
): { rules: Rules } | { length: MatchLength } {
  if (length.kind === 'fixed-deals') return { length: { ...length, deals: goal } };
  if (rules.game === 'tresette' && isChiamata(rules)) return { rules: { ...rules, deals: goal } };
  if (length.kind === 'best-of-three' && number >= DECIDER) {
    return { length: { ...length, deciderTarget: goal } };
  }
  return { rules: { ...rules, target: goal } };
}
