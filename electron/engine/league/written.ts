// What can be told from a season's table that was written down without its rules.
import { range, sum } from '../lists';

/** In hundredths. */
export interface WrittenSum {
  readonly total: number;
  readonly nights: readonly number[];
}

/** Each figure may have been rounded to a hundredth. */
export function addsUp({ total, nights }: WrittenSum, bestNights: number | null): boolean {
  const counted = nights.toSorted((a, b) => b - a).slice(0, bestNights ?? Infinity);
  return Math.abs(sum(counted) - total) <= (counted.length + 1) / 2;
}

/** How many nights must count for every total to be right; null for all, and where none fits. */
export function bestNightsBehind(rows: readonly WrittenSum[]): number | null {
  const fits = (best: number | null): boolean => rows.every((row) => addsUp(row, best));
  if (fits(null)) return null;
  const most = rows.reduce((count, { nights }) => Math.max(count, nights.length), 0);
  return range(most).findLast((best) => best > 0 && fits(best)) ?? null;
}

/** A night's places by its points. Partners have the same, so none is skipped after a shared one. */
export function placesByPoints(points: readonly number[]): Map<number, number> {
  const descending = [...new Set(points)].sort((a, b) => b - a);
  return new Map(descending.map((value, index) => [value, index + 1]));
}
