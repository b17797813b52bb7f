// From finishing places to season points.
import { sum } from '../lists';
import { FULL_WEIGHT, HUNDREDTHS, type NightResult, type PointsScheme } from './vocabulary';

export interface Finisher {
  /** Shared where level: 1, 2, 2, 4. */
  readonly place: number;
  /** Empty for a team of guests, which still takes up its place. */
  readonly members: readonly number[];
}

export interface Night {
  readonly weight: number;
  readonly finishers: readonly Finisher[];
}

/** Each member's results, in the order of the nights. */
export function resultsByMember(
  nights: readonly Night[],
  scheme: PointsScheme,
): Map<number, NightResult[]> {
  const byMember = new Map<number, NightResult[]>();
  nights.forEach(({ weight, finishers }, night) => {
    const tiers = [...Map.groupBy(finishers, ({ place }) => place)].sort(([a], [b]) => a - b);
    for (const [place, level] of tiers) {
      const hundredths = sharedPoints(scheme, place, level.length, weight);
      for (const member of level.flatMap(({ members }) => members)) {
        const results = byMember.get(member) ?? [];
        // Someone entered twice under two spellings, and since merged, keeps the better place.
        if (results.at(-1)?.night !== night) results.push({ night, place, hundredths });
        byMember.set(member, results);
      }
    }
  });
  return byMember;
}

/** Those level share out the points of all the places that they take up. */
function sharedPoints(scheme: PointsScheme, place: number, level: number, weight: number): number {
  const pooled = sum(scheme.scale.slice(place - 1, place - 1 + level)) + scheme.attendance * level;
  return (pooled * weight * HUNDREDTHS) / (level * FULL_WEIGHT);
}
