import { computed } from 'vue';
import type { GameChoice } from '#club/games/rules';
import type { RuleField, RuleValue } from '#engine/game/definition';
import type { Rules } from '#engine/games/rules';
import { FIRST_GAMES, kindOf } from '#engine/vocabulary';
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

export function valuesOf(rules: Rules): Partial<Record<string, RuleValue | null>> {
  return { ...rules };
}

export function choiceOf(all: readonly GameChoice[], rules: Rules): GameChoice | undefined {
  return all.find(({ kind }) => kind === kindOf(rules));
}

/** The fields of these sections that the other rules leave in sight. */
export function fieldsIn(
  all: readonly GameChoice[],
  rules: Rules,
  sections: readonly (RuleField['section'] | false)[],
): RuleField[] {
  return (choiceOf(all, rules)?.form ?? []).filter(
    ({ section, when }) =>
      sections.includes(section) && (!when || valuesOf(rules)[when.rule] === when.is),
  );
}
