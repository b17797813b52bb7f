import { zeros } from '../lists';
import type { GameResult } from './game';

/** A number a side: thirds in Tresette, game points in Chiamata, points in Truco. */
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

/** The side that alone has the highest total. */
export function soleLeader(totals: Totals): number | null {
  const highest = Math.max(...totals);
  const leader = totals.indexOf(highest);
  return leader === totals.lastIndexOf(highest) ? leader : null;
}

/** The side that alone has the highest total, once that total has reached `target`. */
export function winnerAt(totals: Totals, target: number): number | null {
  return Math.max(...totals) >= target ? soleLeader(totals) : null;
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

export function resultOf({ earlier, current, total, winner }: Score): GameResult {
  return { deals: [...earlier, current], total, winner };
}
