// Whose deals a screen is about. While it is open, the master goes over those that it has not seen.
import { computed, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { Player, PlayerRef } from '#club/study/players';
import { liveQuery, SKIP } from '@/app/live-query';
import { useAnalysis, type Analysis } from '@/play/advice/analysis';

const UNNAMED = 'unnamed';

/** How a route names a player. */
export function whoOf({ personId }: PlayerRef): string {
  return String(personId ?? UNNAMED);
}

export function playerNamed(who: string): PlayerRef {
  return { personId: who === UNNAMED ? null : Number(who) };
}

export interface ChosenPlayer {
  readonly all: readonly Player[] | undefined;
  /** Undefined until somebody has played. */
  readonly chosen: Player | undefined;
  readonly reviewing: Analysis<'study.reviewDeals'>;
  /** For a query about them. */
  input(): PlayerRef | typeof SKIP;
  choose(who: string): void;
  review(): void;
}

export function usePlayer(): ChosenPlayer {
  const route = useRoute();
  const router = useRouter();
  const { data: all } = liveQuery('study.players');
  const reviewing = useAnalysis('study.reviewDeals');
  const { path } = route;
  // The route changes a moment before the screen is left.
  const who = computed<unknown>((before) => (route.path === path ? route.query.who : before));
  const chosen = computed(
    () => all.value?.find((player) => whoOf(player) === who.value) ?? all.value?.[0],
  );

  function review(): void {
    if (chosen.value) void reviewing.run({ personId: chosen.value.personId });
  }

  // An undo can bring matches back.
  watch([() => chosen.value?.personId, () => chosen.value?.matches], review);

  return {
    get all() {
      return all.value;
    },
    get chosen() {
      return chosen.value;
    },
    reviewing,
    input: () => (chosen.value ? { personId: chosen.value.personId } : SKIP),
    choose: (chosenWho) => void router.replace({ query: { who: chosenWho } }),
    review,
  };
}
