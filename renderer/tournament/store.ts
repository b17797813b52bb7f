import { shallowRef } from 'vue';
import type { MatchView } from '#club/tournaments/views/match';
import { liveQuery } from '@/app/live-query';
import { defineScreenStore, routeId } from '@/app/screen-store';

/** Any page may open these, and they outlive the row that opened them. */
export type DeskDialog =
  | { readonly kind: 'result' | 'forfeit' | 'postpone'; readonly match: MatchView }
  | { readonly kind: 'line-ups'; readonly matchId: number }
  | { readonly kind: 'matches'; readonly entrantId: number; readonly name: string };

export const useTournament = defineScreenStore('tournament', () => {
  const tournamentId = routeId('tournamentId');
  const { data: overview, refusal } = liveQuery('tournaments.overview', () => ({ tournamentId }));
  const dialog = shallowRef<DeskDialog>();
  return { tournamentId, overview, refusal, dialog };
});
