// Keeping entrants of one home club away from each other's table.
import { allPairs } from '../lists';
import type { EntrantId } from './results';

export interface Seating {
  readonly tables: readonly (readonly EntrantId[])[];
  /** Those with a bye or a rest, who are moved only if nothing else helps. */
  readonly idle: readonly EntrantId[];
}

export interface Affiliations {
  /** Null for someone of no club. */
  clubOf(entrant: EntrantId): string | null;
  seedOf(entrant: EntrantId): number;
}

/**
 * Who sits in whose place so that the fewest club mates meet. The worse seed of two mates changes
 * places with the nearest seed that helps, so a seeded draw keeps its shape.
 */
export function partClubMates(
  { tables, idle }: Seating,
  { clubOf, seedOf }: Affiliations,
): Map<EntrantId, EntrantId> {
  const places = [
    ...tables.flatMap((ids, table) => ids.map((drawn) => ({ drawn, holder: drawn, table }))),
    ...idle.map((drawn) => ({ drawn, holder: drawn, table: null })),
  ];
  type Place = (typeof places)[number];
  const byTable = Map.groupBy(places, ({ table }) => table);
  byTable.delete(null);

  const matesAt = (place: Place, entrant: EntrantId): number => {
    const club = clubOf(entrant);
    const others = club === null ? [] : (byTable.get(place.table) ?? []);
    return others.filter((other) => other !== place && clubOf(other.holder) === club).length;
  };
  const helps = (one: Place, other: Place): boolean =>
    one.table !== other.table &&
    matesAt(one, other.holder) + matesAt(other, one.holder) <
      matesAt(one, one.holder) + matesAt(other, other.holder);

  const move = (place: Place): boolean => {
    if (matesAt(place, place.holder) === 0) return false;
    const distance = ({ holder }: Place): number => Math.abs(seedOf(holder) - seedOf(place.holder));
    const [other] = places
      .filter((each) => helps(place, each))
      .sort(
        (a, b) => Number(a.table === null) - Number(b.table === null) || distance(a) - distance(b),
      );
    if (other) [place.holder, other.holder] = [other.holder, place.holder];
    return other !== undefined;
  };

  // Every move parts some mates, so this ends.
  const worstFirst = places.toSorted((a, b) => seedOf(b.drawn) - seedOf(a.drawn));
  while (worstFirst.filter(move).length > 0);
  return new Map(places.map(({ drawn, holder }) => [drawn, holder]));
}

export function hasClubMates(table: readonly EntrantId[], clubOf: Affiliations['clubOf']): boolean {
  return allPairs(table).some(([a, b]) => clubOf(a) !== null && clubOf(a) === clubOf(b));
}
