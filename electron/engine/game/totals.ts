import { zeros } from '../lists';
import type { Direction } from '../vocabulary';

/** A number a side, in the unit of the game's measure. */
export type Totals = readonly number[];

export function addTotals(totals: Totals, credit: Totals): number[] {
  return totals.map((total, side) => total + (credit[side] ?? 0));
}

/** `amount` for one side and nothing for the others. */
export function creditTo(side: number, amount: number, sides: number): number[] {
  const credit = zeros(sides);
  credit[side] = amount;
  return credit;
}

/** The credit that brings a winner up to the target, if it is short. */
export function writtenUp(totals: Totals, winner: number, target: number): number[] {
  return creditTo(winner, Math.max(0, target - (totals[winner] ?? 0)), totals.length);
}

export function bestOf(totals: Totals, direction: Direction): number {
  return direction === 'lower' ? Math.min(...totals) : Math.max(...totals);
}

/** The side that alone has the best total. */
export function soleLeader(totals: Totals, direction: Direction): number | null {
  const best = bestOf(totals, direction);
  const leader = totals.indexOf(best);
  return leader === totals.lastIndexOf(best) ? leader : null;
}

/** The side that alone has the best total, once any total has reached `target`. */
export function winnerAt(totals: Totals, target: number, direction: Direction): number | null {
  return Math.max(...totals) >= target ? soleLeader(totals, direction) : null;
}

/** The most that a winner can end on, given what the others have and the most that a deal holds. */
export function highestFinal(
  scores: Totals,
  oneDeal: number,
  { target, deals }: { readonly target: number | null; readonly deals: number | null },
): number {
  const runnerUp = scores.toSorted((a, b) => b - a)[1] ?? 0;
  // Before the last deal the winner was short of the end, or level with the runner-up.
  return Math.max(target ?? ((deals ?? 1) - 1) * oneDeal, runnerUp) + oneDeal;
}

/** A game's running score. */
export interface Score {
  /** What each side was credited in each earlier deal. */
  readonly earlier: readonly Totals[];
  /** The same for the deal under way. */
  readonly current: Totals;
  readonly total: Totals;
  readonly winner: number | null;
}

export function openingScore(sides: number, start?: Totals): Score {
  const nothing = zeros(sides);
  return { earlier: [], current: nothing, total: start ?? nothing, winner: null };
}

export function scoreForNextDeal(score: Score): Score {
  return {
    ...openingScore(score.total.length, score.total),
    earlier: [...score.earlier, score.current],
  };
}

export function creditScore(
  score: Score,
  credit: Totals,
  winnerWith: (total: Totals) => number | null,
): Score {
  const total = addTotals(score.total, credit);
  return {
    earlier: score.earlier,
    current: addTotals(score.current, credit),
    total,
    winner: winnerWith(total),
  };
}

export interface GameResult {
  /** What each side was credited in each deal, the one under way included. */
  readonly deals: readonly Totals[];
  readonly total: Totals;
  readonly winner: number | null;
}

export function resultOf({ earlier, current, total, winner }: Score): GameResult {
  return { deals: [...earlier, current], total, winner };
}
