import { computed, ref, type ComputedRef } from 'vue';
import { useRoute } from 'vue-router';
import type { ReplayView } from '#club/play/replay';
import { onWindowEvent } from '@/ui/window-events';

export interface ReplayPosition {
  /** The count of a finished deal is one step past its last move. */
  readonly step: ComputedRef<number>;
  readonly moves: ComputedRef<number>;
  go(deal: number, step?: number): void;
  stepBy(by: number): void;
}

/** The place in a replay, and the keys that move it. `show` asks for another deal's view. */
export function useReplayPosition(
  view: () => ReplayView,
  show: (deal: number) => void,
): ReplayPosition {
  const deal = computed(() => view().deal);
  const wanted = ref({ deal: deal.value, step: Number(useRoute().query.move) || 0 });
  const moves = computed(() => view().frames.length - 1);
  const lastStep = computed(() => moves.value + (view().frames.at(-1)?.scene.count ? 1 : 0));
  const step = computed(() => {
    if (wanted.value.deal === deal.value) return Math.min(wanted.value.step, lastStep.value);
    return wanted.value.deal > deal.value ? lastStep.value : 0;
  });

  function go(toDeal: number, toStep = 0): void {
    if (toDeal < 1 || toDeal > view().credits.length) return;
    wanted.value = { deal: toDeal, step: toStep };
    show(toDeal);
  }

  function stepBy(by: number): void {
    const to = step.value + by;
    if (to < 0) go(deal.value - 1, Infinity);
    else if (to > lastStep.value) go(deal.value + 1);
    else go(deal.value, to);
  }

  const keys: Readonly<Record<string, () => void>> = {
    ArrowLeft: () => stepBy(-1),
    ArrowRight: () => stepBy(1),
    Home: () => go(deal.value),
    End: () => go(deal.value, Infinity),
    PageUp: () => go(deal.value - 1),
    PageDown: () => go(deal.value + 1),
  };

  onWindowEvent('keydown', (event) => {
    const act = keys[event.key];
    if (!act || event.altKey || document.activeElement?.closest('select, input, [role]')) return;
    event.preventDefault();
    act();
  });

  return { step, moves, go, stepBy };
}
