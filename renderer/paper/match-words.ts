// A match's result in a few characters, for paper and for the hall.
import type { MatchView, SideView } from '#club/tournaments/views/match';
import type { Idle } from '#club/tournaments/views/room';
import type { RoundView } from '#club/tournaments/views/round';
import { formats, t } from '@/app/words';
import { idleName, sideScore } from '@/tournament/wording';

/** Empty until something has been played. */
export function sideResult(side: SideView, match: MatchView): string {
  return sideScore(match, side) || (side.outcome ? t(`paper.marks.${side.outcome}`) : '');
}

export function movedTo({ postponedFrom, date }: MatchView): string {
  return postponedFrom && date
    ? t('tournament.fixtures.movedTo', { date: formats().date(date, 'short') })
    : '';
}

export function whyIdle({ inBracket }: RoundView, { kind }: Idle): string {
  return t(`tournament.idle.${inBracket ? 'through' : kind}`);
}

/** The names of those who do not play, under the reason. */
export function idleLists(round: RoundView): { label: string; names: string[] }[] {
  return [...Map.groupBy(round.room.idle, (idle) => whyIdle(round, idle))].map(
    ([label, entries]) => ({
      label,
      names: entries.map(idleName),
    }),
  );
}
