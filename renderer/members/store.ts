import { computed } from 'vue';
import type { Person } from '#club/members/people';
import { liveQuery } from '@/app/live-query';
import { defineScreenStore } from '@/app/screen-store';
import { formats } from '@/app/words';

/** Members, retired members and guests, in the order of their names. */
export const usePeople = defineScreenStore('people', () => {
  const { data } = liveQuery('members.list');
  const all = computed(() =>
    (data.value ?? []).toSorted((a, b) => formats().compareNames(a.name, b.name)),
  );
  return {
    isLoaded: computed(() => data.value !== undefined),
    all,
    members: computed(() => all.value.filter((person) => person.status === 'member')),
    byId: computed(() => new Map(data.value?.map((person) => [person.id, person]))),
  };
});

export function fullName({ name, nickname }: Person): string {
  return nickname ? `${name} (${nickname})` : name;
}

/** The members who owe this year's dues. Nobody does in a club that keeps none. */
export const useUnpaid = defineScreenStore('unpaid', () => {
  const year = new Date().getFullYear();
  const { data } = liveQuery('members.unpaid', () => ({ year }));
  return { year, ids: computed(() => new Set(data.value)) };
});
