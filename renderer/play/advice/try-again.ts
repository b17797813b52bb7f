import { useRouter, type LocationQueryRaw } from 'vue-router';
import type { InputOf } from '#api/commands';

export type TrialStart = Omit<InputOf<'advice.costs'>, 'moves'>;
export type ReplaySource = TrialStart['source'];

export function trialPath(start: TrialStart): string {
  return `/play/try/${encodeURIComponent(JSON.stringify(start))}`;
}

/** Goes to the table where a deal is tried again. Back then finds this screen with `place` as its query. */
export function useTryAgain(): (start: TrialStart, place: LocationQueryRaw) => Promise<void> {
  const router = useRouter();
  return async (start, place) => {
    await router.replace({ query: { deal: start.deal, ...place } });
    await router.push(trialPath(start));
  };
}
