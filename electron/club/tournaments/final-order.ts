// A tournament from the past may be known only by its final order. It has entrants and no stages.
import type { OverallPlace } from '#engine/tournament/overall';
import type { StoredTournament } from './stored';

export function isFinalOrder({ origin, stages }: StoredTournament): boolean {
  return origin === 'import' && stages.length === 0;
}

/** The best first, and those level in the order written. */
export function finalPlaces({ entrants }: StoredTournament): OverallPlace[] {
  return [...entrants.values()]
    .flatMap(({ id, finalPlace }) =>
      finalPlace === null ? [] : { entrant: id, place: finalPlace, placed: true },
    )
    .sort((a, b) => a.place - b.place);
}
