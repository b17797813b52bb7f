import { computed, type ComputedRef } from 'vue';
import { useRoute } from 'vue-router';
import type { Trophy } from '#club/answers/trophies';
import { t } from '@/app/words';

/** The trophy that the address names, so that the way back from a tournament finds it again. */
export function useAskedTrophy(): ComputedRef<string | undefined> {
  const route = useRoute();
  return computed(() => (typeof route.query.trophy === 'string' ? route.query.trophy : undefined));
}

export function nameOfTrophy({ name }: Trophy): string {
  return name || t('answers.trophies.season');
}

export function yearsOf({ firstYear, lastYear }: Trophy): string {
  return firstYear === lastYear ? String(firstYear) : `${firstYear}–${lastYear}`;
}
