import { computed, type ComputedRef } from 'vue';
import { useRoute } from 'vue-router';
import type { Edition, Trophy } from '#club/answers/trophies';
import { dotted, t } from '@/app/words';
import { nameOfGame } from '@/score/wording';

/** The trophy that the address names, so that the way back from a tournament finds it again. */
export function useAskedTrophy(): ComputedRef<string | undefined> {
  const route = useRoute();
  return computed(() => (typeof route.query.trophy === 'string' ? route.query.trophy : undefined));
}

export function nameOfTrophy({ name }: Trophy): string {
  return name || t('answers.trophies.season');
}

export function titleOf({ title, game }: Pick<Edition, 'title'> & Partial<Edition>): string {
  return dotted([title, game && nameOfGame(game)]);
}

export function yearsOf({ firstYear, lastYear }: Trophy): string {
  return firstYear === lastYear ? String(firstYear) : `${firstYear}–${lastYear}`;
}
