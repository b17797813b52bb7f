import type { RatingPoint } from '#engine/league/ratings';
import { STARTING_RATING } from '#engine/league/vocabulary';

const DAY_MS = 86_400_000;

interface RatingChart {
  readonly dates: readonly (string | null)[];
  readonly days: readonly number[];
  readonly values: readonly number[];
}

/** The start, and then any undated matches, have no day, and stand just before the first. */
export function ratingOverTime(history: readonly RatingPoint[]): RatingChart {
  const points = [{ date: null, rating: STARTING_RATING }, ...history];
  const dated = points.flatMap(({ date }) => (date ? Date.parse(date) / DAY_MS : []));
  const undated = points.length - dated.length;
  const lead = points.slice(0, undated).map((_, index) => (dated[0] ?? 0) - undated + index);
  return {
    dates: points.map(({ date }) => date),
    days: [...lead, ...dated],
    values: points.map(({ rating }) => rating),
  };
}
