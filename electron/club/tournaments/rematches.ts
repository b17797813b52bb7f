import { companyKey } from '#engine/tournament/meetings';
import { entrantsOf, entrantsOfSide, matchesOf, scheduleOf } from './progress';
import type { StoredMatch, StoredStage } from './stored';

/** The matches that repeat an earlier meeting or, under drawn partners, an earlier partnership. */
export function rematchesIn(stage: StoredStage): StoredMatch[] {
  if (scheduleOf(stage) !== 'round-by-round') return [];
  const seen = new Set<string>();
  return matchesOf(stage)
    .filter((match) => match.kind === 'contest')
    .filter((match) => {
      const isMixed = match.sides.some((side) => side.partnerId !== null);
      const together = isMixed ? match.sides.map(entrantsOfSide) : [entrantsOf(match)];
      const keys = together.map(companyKey);
      const isRepeat = keys.some((key) => seen.has(key));
      for (const key of keys) seen.add(key);
      return isRepeat;
    });
}
