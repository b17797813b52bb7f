import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { AppState } from '#api/app';
import { liveQuery } from './live-query';
import { speak } from './words';

/** The open club and the user's choices, for every screen. It is loaded before any is shown. */
export const useAppStore = defineStore('app', () => {
  const { data, loaded } = liveQuery('app.state');

  // A failed refresh must not take the whole window with it.
  const state = shallowRef<AppState>();
  watch(data, (fresh) => (state.value = fresh ?? state.value), { flush: 'sync' });

  const language = computed(() => state.value?.language);
  let spoken: Promise<void> | undefined;
  watch(language, (chosen) => (spoken = chosen && speak(chosen)), { flush: 'sync' });

  return {
    loaded: loaded.then(() => spoken),
    language,
    club: computed(() => state.value?.club ?? null),
    gameNames: computed(() => state.value?.gameNames ?? {}),
    problem: computed(() => state.value?.problem ?? null),
    loss: computed(() => state.value?.loss ?? null),
    isMigrating: computed(() => state.value?.isMigrating ?? false),
    recentClubs: computed(() => state.value?.recentClubs ?? []),
    choices: computed(() => state.value?.choices),
  };
});
