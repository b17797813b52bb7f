import type { Rules, Variant } from '#engine/vocabulary';
import { liveQuery, type LiveQuery } from '@/app/live-query';
import { useAppStore } from '@/app/store';
import type { GameKind } from './wording';

/** A game with no rule said: the main process fills in the usual ones. */
export function bareRules(
  kind: GameKind,
): { game: 'truco' } | { game: 'tresette'; variant: Variant } {
  return kind === 'truco' ? { game: 'truco' } : { game: 'tresette', variant: kind };
}

/** What a new game starts from: Tresette, under the club's scoring. */
export function useUsualRules(): LiveQuery<Rules>['data'] {
  const app = useAppStore();
  return liveQuery('rules.complete', () => ({ game: 'tresette', scoring: app.club?.scoring })).data;
}
