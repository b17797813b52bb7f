// A match as a list of games: how many there are, what each is played by, and when it is won.
import { definitionOf, measureOf, type MatchLength, type Rules } from '../games/rules';
import { gameIdOf } from '../vocabulary';

export interface MatchShape {
  /** Of the first game, which is the one that the match counts as. */
  readonly rules: Rules;
  readonly length: MatchLength;
}

const DEALS_IN_A_USUAL_GAME = 4;

/** If nobody wins more than half of them first. */
export function gamesIn(length: MatchLength): number {
  switch (length.kind) {
    case 'one-game':
    case 'fixed-deals':
      return 1;
    case 'two-games':
      return 2;
    case 'best-of-three':
      return 3;
    case 'best-of':
      return length.games;
    case 'list':
      return 1 + length.later.length;
  }
}

export function winsNeeded(length: MatchLength): number {
  return Math.floor(gamesIn(length) / 2) + 1;
}

/** An even number of games that leaves a knockout level takes one more. */
export function mostGames(match: { length: MatchLength; mustDecide: boolean }): number {
  return match.mustDecide ? 2 * winsNeeded(match.length) - 1 : gamesIn(match.length);
}

/** How long a match usually takes, in games. */
export function usualGames(length: MatchLength): number {
  if (length.kind === 'fixed-deals') return length.deals / DEALS_IN_A_USUAL_GAME;
  return (winsNeeded(length) + gamesIn(length)) / 2;
}

/** The bella, which is played only when the games before it are shared. */
export function isDecider(length: MatchLength, number: number): boolean {
  return gamesIn(length) > 1 && number >= mostGames({ length, mustDecide: true });
}

/** With its own target. A game past the end of a list is like the first. */
export function rulesOfGame({ rules, length }: MatchShape, number: number): Rules {
  if (length.kind === 'list') return length.later[number - 2] ?? rules;
  if (length.kind === 'fixed-deals') return definitionOf(rules).withoutTarget?.(rules) ?? rules;
  const own = 'deciderTarget' in length && isDecider(length, number) ? length.deciderTarget : null;
  return own === null ? rules : { ...rules, target: own };
}

/** Whether scores under the two can be added together. */
export function isSameUnit(a: Rules, b: Rules): boolean {
  return a === b || (gameIdOf(a) === gameIdOf(b) && measureOf(a) === measureOf(b));
}
