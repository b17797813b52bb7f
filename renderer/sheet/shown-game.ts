import { computed, ref, watch, type ComputedRef, type Ref } from 'vue';
import type { GameView, SheetView } from '#club/sheets/view';

export interface ShownGame {
  readonly number: Ref<number>;
  readonly game: ComputedRef<GameView | undefined>;
}

/** The game in play, unless the user has turned to another since it began. */
export function useShownGame(sheet: Readonly<Ref<SheetView | undefined>>): ShownGame {
  const number = ref(1);
  watch(
    () => [sheet.value?.matchId, sheet.value?.currentGame, sheet.value?.games.length].join(),
    () => (number.value = sheet.value?.currentGame ?? 1),
    { immediate: true },
  );
  const game = computed(() => sheet.value?.games.find((each) => each.number === number.value));
  return { number, game };
}
