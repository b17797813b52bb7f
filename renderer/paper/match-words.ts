// A match's result in a few characters, for paper and for the hall.
import type { MatchView, SideView } from '#club/tournaments/views/match';
import type { RoundView } from '#club/tournaments/views/round';
import type { Measure } from '#engine/vocabulary';
import { t } from '@/app/words';
import { sideScore } from '@/tournament/wording';

/** Empty until something has been played. */
export function sideResult(side: SideView, match: MatchView, measure: Measure): string {
  return sideScore(match, side, measure) || (side.outcome ? t(`paper.marks.${side.outcome}`) : '');
}

/** The names of those who do not play, under the reason. */
export function idleLists(idle: RoundView['idle']): { label: string; names: string[] }[] {
  return [...Map.groupBy(idle, ({ kind }) => kind)].map(([kind, entries]) => ({
    label: t(`tournament.idle.${kind}`),
    names: entries.map(({ entrant }) => entrant.name),
  }));
}
