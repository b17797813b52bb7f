import { computed, reactive, ref, watch, type Ref } from 'vue';
import type { TableView } from '#club/play/view';

export interface Outcome {
  /** Null for a draw. */
  readonly winner: number | null;
  /** False while the match has another game to come. */
  readonly isFinal: boolean;
}

export interface Ending {
  /** Of the game that has just ended at the table, if one has. */
  readonly outcome: Outcome | null;
  /** It stands in place of the cards. */
  readonly isShown: boolean;
  /** A game is celebrated once, by those who saw it end. */
  readonly isFresh: boolean;
  /** Between the ending and the last deal. */
  toggle(): void;
}

export function useEnding(
  view: () => TableView,
  isSettled: () => boolean,
  isLastTrickShown: Ref<boolean>,
): Ending {
  const outcome = computed(() => (isSettled() ? outcomeOf(view()) : null));
  const isPutAside = ref(false);
  const isShown = computed(
    () => outcome.value !== null && !isPutAside.value && !isLastTrickShown.value,
  );
  const isFresh = ref(false);
  watch(
    () => view().step,
    () => {
      isFresh.value = true;
      isPutAside.value = false;
    },
  );
  watch(isShown, (shown) => {
    if (!shown && outcome.value) isFresh.value = false;
  });

  function toggle(): void {
    isPutAside.value = isShown.value;
    isLastTrickShown.value = false;
  }
  return reactive({ outcome, isShown, isFresh, toggle });
}

function outcomeOf({ due, scene, sheet, game }: TableView): Outcome | null {
  if (!scene) return null;
  if (due.kind === 'nothing') return { winner: sheet.winner, isFinal: true };
  if (due.kind !== 'game') return null;
  return { winner: sheet.games[game - 1]?.winner ?? null, isFinal: false };
}
