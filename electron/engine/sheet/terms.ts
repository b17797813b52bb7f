// What a match and each of its games are played to, and how that is put on paper.
import type { BlankSheet, GameTerms as TermsOf } from '../game/sheet';
import { checkTarget, definitionOf, measureOf, sideCount, type Rules } from '../games/rules';
import { range } from '../lists';
import { message, refuse, type Message } from '../refusal';
import { pointsToThirds } from '../thirds';
import { isInThirds, MAX_DEALS, type MatchLength } from '../vocabulary';

export type GameTerms = TermsOf<Rules>;

export interface MatchTerms extends Omit<GameTerms, 'target' | 'deals'> {
  readonly length: MatchLength;
}

export const DECIDER = 3;

export function gameTerms(match: MatchTerms, number: number): GameTerms {
  const { sides, seats, mustDecide } = match;
  const points = targetOf(match, number);
  const rules = { ...match.rules, target: points };
  const terms = { rules, sides, seats, mustDecide, target: null, deals: null };

  const deals = dealsIn(match);
  if (deals !== null) return lasting(deals, terms);
  return { ...terms, target: isInThirds(measureOf(rules)) ? pointsToThirds(points) : points };
}

function targetOf({ rules, length }: Pick<MatchTerms, 'rules' | 'length'>, number: number): number {
  const isDecider = length.kind === 'best-of-three' && number >= DECIDER;
  return (isDecider ? length.deciderTarget : null) ?? rules.target;
}

/** Of each game; null where it is played to a target. */
function dealsIn({ rules, length }: Pick<MatchTerms, 'rules' | 'length'>): number | null {
  return length.kind === 'fixed-deals' ? length.deals : definitionOf(rules).deals(rules);
}

/** The same game with no target, and a set number of deals. */
export function lasting(deals: number, terms: GameTerms): GameTerms {
  return { ...terms, rules: withDeals(terms.rules, deals), target: null, deals };
}

function withDeals(rules: Rules, deals: number): Rules {
  return 'deals' in rules ? { ...rules, deals } : rules;
}

/** What changes when a game is given another target or, if it has none, number of deals. */
export function withGoal(
  terms: MatchTerms,
  number: number,
  goal: number,
): { rules: Rules } | { length: MatchLength } {
  const { rules, length } = terms;
  if (dealsIn(terms) !== null) {
    if (goal > MAX_DEALS) refuse('app.too-big', { limit: MAX_DEALS }, 'goal');
    if (length.kind === 'fixed-deals') return { length: { ...length, deals: goal } };
    return { rules: withDeals(rules, goal) };
  }
  checkTarget(rules, goal, 'goal');
  if (length.kind === 'best-of-three' && number >= DECIDER) {
    return { length: { ...length, deciderTarget: goal } };
  }
  return { rules: { ...rules, target: goal } };
}

export interface GameOnPaper {
  readonly name: Message;
  /** "to 21", "4 deals". */
  readonly goal: Message;
  /** Null where it is kept as a tally. */
  readonly rows: number | null;
}

const MOST_GAMES = { 'one-game': 1, 'fixed-deals': 1, 'two-games': 2, 'best-of-three': DECIDER };

export interface TermsOnPaper {
  /** What follows the game's name: "Classic", "to 31", "Best of three". */
  readonly words: readonly Message[];
  readonly dealWord: 'deal' | 'hand';
  /** The name of the field that holds its target or its number of deals. */
  readonly goalLabel: Message;
  /** The same for a bella's own target; null where there is no target. */
  readonly deciderLabel: Message | null;
  /** Each that the match may come to. */
  readonly games: readonly GameOnPaper[];
  readonly blankSheet: BlankSheet & { readonly sides: number };
}

export function termsOnPaper(rules: Rules, length: MatchLength): TermsOnPaper {
  const definition = definitionOf(rules);
  const { sheet } = definition;
  const count = dealsIn({ rules, length });
  const inDealsWon = measureOf(rules) === 'deals-won';
  const toTarget = inDealsWon ? 'rules.to-deals-won' : 'rules.to';
  const hasGames = length.kind === 'best-of-three' || length.kind === 'two-games';
  const targetField = definition.form(rules).find(({ rule }) => rule === 'target');
  const goalOf = (target: number): Message =>
    count === null
      ? message(toTarget, { target, count: target })
      : message(`rules.in-${sheet.dealWord}s`, { count });
  const deciderTarget = targetOf({ rules, length }, DECIDER);
  const decider = { ...message('rules.decider-to'), parts: { goal: goalOf(deciderTarget) } };
  const gameOf = (number: number): GameOnPaper => {
    const target = targetOf({ rules, length }, number);
    const rows =
      length.kind === 'fixed-deals'
        ? length.deals
        : sheet.slipRows({ ...rules, target }, sideCount(rules));
    const name = number === DECIDER ? message('sheet.decider') : message('sheet.game', { number });
    return { name, goal: goalOf(target), rows };
  };
  return {
    words: [
      ...(definition.describe?.(rules) ?? []),
      ...(definition.direction(rules) === 'lower' ? [message('rules.lowest-wins')] : []),
      goalOf(rules.target),
      ...(hasGames ? [message(`rules.lengths.${length.kind}`)] : []),
      ...(count === null && deciderTarget !== rules.target ? [decider] : []),
    ],
    dealWord: sheet.dealWord,
    goalLabel: (count === null && targetField?.label) || message('rules.deals'),
    deciderLabel:
      count === null ? message(`rules.decider-${inDealsWon ? 'deals' : 'target'}`) : null,
    games: range(MOST_GAMES[length.kind]).map((index) => gameOf(index + 1)),
    blankSheet: { ...sheet.blankSheet(rules), sides: sideCount(rules) },
  };
}
