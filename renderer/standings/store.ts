import { computed } from 'vue';
import { liveQuery } from '@/app/live-query';
import { defineScreenStore } from '@/app/screen-store';

/** The open seasons first, and the latest first among each. */
export const useSeasons = defineScreenStore('seasons', () => {
  const { data } = liveQuery('seasons.list');
  return {
    all: computed(() => data.value),
    open: computed(() => data.value?.filter(({ closedOn }) => !closedOn) ?? []),
    closed: computed(() => data.value?.filter(({ closedOn }) => closedOn) ?? []),
  };
});
