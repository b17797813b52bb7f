import { computed } from 'vue';
import type { Rules } from '#engine/games/rules';
import { FIRST_GAMES } from '#engine/vocabulary';
import { liveQuery, type LiveQuery } from '@/app/live-query';
import { defineScreenStore } from '@/app/screen-store';

export const useGames = defineScreenStore('games', () => {
  const { data } = liveQuery('games.choices');
  return { all: computed(() => data.value ?? []) };
});

/** What a new game starts from: Tresette, under the club's scoring. */
export function useUsualRules(): LiveQuery<Rules>['data'] {
  return liveQuery('rules.usual', () => ({ kind: FIRST_GAMES[0] })).data;
}

/** For asking how they seat people, while a number being typed may not be one yet. */
export function withAnyGoal(rules: Rules): Rules {
  return { ...rules, target: 1, ...('deals' in rules && { deals: 1 }) };
}
