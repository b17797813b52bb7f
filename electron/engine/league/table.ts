// The season's table: the best nights added up, ranks, and movement.
import { range, sum, withRanks } from '../lists';
import { byMostPoints, type NightResult } from './vocabulary';

export interface Contender {
  readonly results: readonly NightResult[];
}

export interface Total {
  /** Shared by those level on points. */
  readonly rank: number;
  readonly hundredths: number;
}

export interface Standing<T extends Contender> extends Total {
  readonly contender: T;
  /** The nights beyond the best, which do not count. */
  readonly dropped: readonly number[];
  /** Places gained by the latest night; null for someone who had not played before it. */
  readonly movement: number | null;
}

/** The best first; those level stay in the order given. */
export function seasonTable<T extends Contender>(
  contenders: readonly T[],
  bestNights: number | null,
): Standing<T>[] {
  const latest = contenders.reduce(
    (night, { results }) => Math.max(night, results.at(-1)?.night ?? 0),
    0,
  );
  const ranksAfter = (night: number): Map<T, number> => {
    const present = contenders.filter(({ results }) =>
      results.some((result) => result.night <= night),
    );
    const tiers = tiersByPoints(present, ({ results }) => totalAfter(night, results, bestNights));
    return new Map(withRanks(tiers).map(({ item, rank }) => [item, rank]));
  };

  const before = ranksAfter(latest - 1);
  return [...ranksAfter(latest)].map(([contender, rank]) => {
    const earlier = before.get(contender);
    return {
      contender,
      rank,
      hundredths: totalAfter(latest, contender.results, bestNights),
      dropped: droppedOf(contender.results, bestNights),
      movement: earlier === undefined ? null : earlier - rank,
    };
  });
}

/** A table whose ranks and totals were written down, and need not follow from its nights. */
export function writtenTable<T extends Contender & Total>(
  rows: readonly T[],
  bestNights: number | null,
): Standing<T>[] {
  return rows
    .toSorted((a, b) => a.rank - b.rank)
    .map((contender) => ({
      contender,
      rank: contender.rank,
      hundredths: contender.hundredths,
      dropped: droppedOf(contender.results, bestNights),
      movement: null,
    }));
}

/** The total as it stood after each night. */
export function runningTotals(
  results: readonly NightResult[],
  nights: number,
  bestNights: number | null,
): number[] {
  return range(nights).map((night) => totalAfter(night, results, bestNights));
}

function droppedOf(results: readonly NightResult[], bestNights: number | null): number[] {
  return bestFirst(results)
    .slice(bestNights ?? Infinity)
    .map(({ night }) => night);
}

function tiersByPoints<T>(items: readonly T[], pointsOf: (item: T) => number): T[][] {
  const ordered = items
    .map((item) => ({ item, points: pointsOf(item) }))
    .sort((a, b) => byMostPoints(a.points, b.points));
  const tiers: T[][] = [];
  ordered.forEach(({ item, points }, index) => {
    if (byMostPoints(ordered[index - 1]?.points ?? Infinity, points) !== 0) tiers.push([]);
    tiers.at(-1)?.push(item);
  });
  return tiers;
}

function totalAfter(last: number, results: readonly NightResult[], best: number | null): number {
  const played = bestFirst(results.filter(({ night }) => night <= last));
  return sum(played.slice(0, best ?? Infinity).map(({ hundredths }) => hundredths));
}

/** Of two equal nights the earlier counts, so a night that only equals it changes nothing. */
function bestFirst(results: readonly NightResult[]): NightResult[] {
  return results.toSorted((a, b) => byMostPoints(a.hundredths, b.hundredths));
}
