// A tournament from the past may be known only by its final order. It has entrants and no stages.
import type { OverallPlace } from '#engine/tournament/overall';
import type { StoredTournament } from './stored';

export function isFinalOrder({ origin, stages }: StoredTournament): boolean {
  return origin === 'import' && stages.length === 0;
}

/** It has matches, and came from an export whose places they alone would not give. */
export function hasKeptPlaces({ stages, entrants }: StoredTournament): boolean {
  return stages.length > 0 && entrants.values().some(({ finalPlace }) => finalPlace !== null);
}

/** The best first, those level in the order written, and last whoever has no place. */
export function finalPlaces({ entrants }: StoredTournament): OverallPlace[] {
  const last = 1 + [...entrants.values()].filter(({ finalPlace }) => finalPlace !== null).length;
  return [...entrants.values()]
    .map(({ id, finalPlace }) => ({
      entrant: id,
      place: finalPlace ?? last,
      placed: finalPlace !== null,
    }))
    .sort((a, b) => Number(b.placed) - Number(a.placed) || a.place - b.place);
}
