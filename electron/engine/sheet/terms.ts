// What a match and each of its games are played to, and how that is put on paper.
import type { BlankSheet, GameTerms as TermsOf } from '../game/sheet';
import {
  checkTarget,
  definitionOf,
  measureOf,
  sideCount,
  type GameKind,
  type MatchLength,
  type Rules,
} from '../games/rules';
import { range } from '../lists';
import { message, refuse, type Message } from '../refusal';
import { pointsToThirds } from '../thirds';
import { isInThirds, kindOf, MAX_DEALS } from '../vocabulary';
import { gamesIn, isDecider, rulesOfGame, type MatchShape } from './length';

export type GameTerms = TermsOf<Rules>;

export interface MatchTerms extends Omit<GameTerms, 'target' | 'deals'> {
  readonly length: MatchLength;
}

export function gameTerms(match: MatchTerms, number: number): GameTerms {
  const { sides, seats, mustDecide, length } = match;
  const rules = rulesOfGame(match, number);
  const terms = { rules, sides, seats, mustDecide, target: null, deals: null };

  const deals = dealsIn({ rules, length });
  if (deals !== null) return lasting(deals, terms);
  const { target } = rules;
  return { ...terms, target: isInThirds(measureOf(rules)) ? pointsToThirds(target) : target };
}

/** Of a game by these rules; null where it is played to a target. */
function dealsIn({ rules, length }: MatchShape): number | null {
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
  const { length } = terms;
  const rules = rulesOfGame(terms, number);
  const inDeals = dealsIn({ rules, length }) !== null;
  if (!inDeals) checkTarget(rules, goal, 'goal');
  else if (goal > MAX_DEALS) refuse('app.too-big', { limit: MAX_DEALS }, 'goal');

  if (length.kind === 'fixed-deals') return { length: { ...length, deals: goal } };
  if (!inDeals && 'deciderTarget' in length && isDecider(length, number)) {
    return { length: { ...length, deciderTarget: goal } };
  }
  if (length.kind === 'list' && length.later[number - 2]) {
    const changed = inDeals ? withDeals(rules, goal) : { ...rules, target: goal };
    return { length: { ...length, later: length.later.with(number - 2, changed) } };
  }
  return { rules: inDeals ? withDeals(terms.rules, goal) : { ...terms.rules, target: goal } };
}

export interface GameOnPaper {
  readonly name: Message;
  /** What is played, in a list of games; null where they are all alike. */
  readonly kind: GameKind | null;
  /** "to 21", "4 deals". */
  readonly goal: Message;
  /** The house rules in which it differs from the usual: "no declarations". */
  readonly unusual: readonly Message[];
  /** Null where it is kept as a tally. */
  readonly rows: number | null;
}

export interface TermsOnPaper {
  /** What follows the first game's name: "Classic", "to 31", "Best of three". */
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
  const toTarget = dealsIn({ rules, length }) === null;
  const targetField = definition.form(rules).find(({ rule }) => rule === 'target');
  const bella = rulesOfGame({ rules, length }, gamesIn(length));
  const hasOwnBella = toTarget && 'deciderTarget' in length && bella.target !== rules.target;
  const decider = {
    ...message('rules.decider-to'),
    parts: { goal: goalOf({ rules: bella, length }) },
  };
  const bellaIn = measureOf(rules) === 'deals-won' ? 'deals' : 'target';

  return {
    words: [
      ...(definition.describe?.(rules) ?? []),
      ...(definition.direction(rules) === 'lower' ? [message('rules.lowest-wins')] : []),
      goalOf({ rules, length }),
      ...lengthWords(length),
      ...(hasOwnBella ? [decider] : []),
    ],
    dealWord: sheet.dealWord,
    goalLabel: (toTarget && targetField?.label) || message('rules.deals'),
    deciderLabel: toTarget ? message(`rules.decider-${bellaIn}`) : null,
    games: range(gamesIn(length)).map((index) => gameOnPaper({ rules, length }, index + 1)),
    blankSheet: { ...sheet.blankSheet(rules), sides: sideCount(rules) },
  };
}

export function gameOnPaper(match: MatchShape, number: number): GameOnPaper {
  const { length } = match;
  const rules = rulesOfGame(match, number);
  const { sheet, unusual } = definitionOf(rules);
  return {
    name: isDecider(length, number) ? message('sheet.decider') : message('sheet.game', { number }),
    kind: length.kind === 'list' ? kindOf(rules) : null,
    goal: goalOf({ rules, length }),
    unusual: unusual?.(rules) ?? [],
    rows: length.kind === 'fixed-deals' ? length.deals : sheet.slipRows(rules, sideCount(rules)),
  };
}

function goalOf({ rules, length }: MatchShape): Message {
  const count = dealsIn({ rules, length });
  if (count !== null) return message(`rules.in-${definitionOf(rules).sheet.dealWord}s`, { count });
  const { target } = rules;
  const key = measureOf(rules) === 'deals-won' ? 'rules.to-deals-won' : 'rules.to';
  return message(key, { target, count: target });
}

/** A list is told by naming its games. */
function lengthWords(length: MatchLength): Message[] {
  if (length.kind === 'best-of') return [message('rules.best-of', { games: length.games })];
  const isNamed = length.kind === 'best-of-three' || length.kind === 'two-games';
  return isNamed ? [message(`rules.lengths.${length.kind}`)] : [];
}
