import { computed, type ComputedRef } from 'vue';
import type { HallShow } from '#api/hall';
import type { Overview } from '#club/tournaments/views/overview';
import type { RoundView } from '#club/tournaments/views/round';
import { liveQuery, SKIP, type LiveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import {
  bracketPages,
  categoryPages,
  listPages,
  standingsPages,
  tablePages,
  type HallPage,
} from './pages';
import { prizePages } from './prize-pages';

export interface Programme {
  readonly tournament: LiveQuery<Overview>['data'];
  readonly round: LiveQuery<RoundView | null>['data'];
  readonly pages: ComputedRef<HallPage[]>;
}

/** What the hall shows of a tournament as it stands. It asks only for the views that it needs. */
export function useProgramme(tournamentId: number, show: HallShow): Programme {
  const { data: tournament } = liveQuery('tournaments.overview', () => ({ tournamentId }));
  const schedule = computed(() => tournament.value?.schedule);
  const shows = (part: HallShow): boolean => show === 'everything' || show === part;
  const when = (isWanted: () => boolean) => () => (isWanted() ? { tournamentId } : SKIP);
  const { data: entries } = liveQuery(
    'tournaments.entrants',
    when(() => schedule.value === null && !tournament.value?.finished),
  );
  const { data: round } = liveQuery(
    'tournaments.round',
    when(() => shows('tables') && tournament.value?.finished === false),
  );
  const { data: bracket } = liveQuery(
    'tournaments.bracket',
    when(() => shows('standings') && schedule.value === 'bracket'),
  );
  const { data: standings } = liveQuery(
    'tournaments.standings',
    when(() => shows('standings') && !!schedule.value),
  );
  const { data: prizes } = liveQuery(
    'prizes.view',
    when(() => show !== 'clock' && tournament.value?.finished === true),
  );

  const pages = computed((): HallPage[] => {
    if (show === 'clock') return [{ kind: 'clock', title: t('hall.roundClock') }];
    const entered = (entries.value?.entrants ?? []).map(({ name }, index) => ({
      label: String(index + 1),
      lines: [{ name }],
    }));
    return [
      ...(prizes.value ? prizePages(prizes.value) : []),
      ...listPages(t('hall.entries'), entered),
      ...(round.value ? tablePages(round.value) : []),
      ...(bracket.value ? bracketPages(bracket.value) : []),
      ...(standings.value && tournament.value?.hasPoints ? standingsPages(standings.value) : []),
      ...(standings.value ? categoryPages(standings.value) : []),
    ];
  });

  return { tournament, round, pages };
}
