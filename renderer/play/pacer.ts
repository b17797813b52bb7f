import { onScopeDispose, ref, shallowRef, type Ref } from 'vue';
import type { SceneTrick } from '#engine/game/scene';
import { BEATS, pause } from './pace';

/** False once the table has moved on, or has been left. */
export type IsCurrent = () => boolean;

export interface Pacer {
  /** A finished trick, still face up on the table. */
  readonly finishedTrick: Readonly<Ref<SceneTrick | null>>;
  readonly isGathering: Readonly<Ref<boolean>>;
  /** For whatever is about to wait, to ask afterwards. */
  mark(): IsCurrent;
  /** Makes all that is waiting give up, and marks the new position. */
  moveOn(): IsCurrent;
  /** Waits while a move is taken in, and then gathers the trick that it finished. */
  linger(beats: number, trick: SceneTrick | null): Promise<void>;
  clearTrick(): void;
}

/** Keeps each position on a table for long enough to be seen. */
export function usePacer(): Pacer {
  const finishedTrick = shallowRef<SceneTrick | null>(null);
  const isGathering = ref(false);
  // Counts the positions shown. NaN equals no count, not even itself.
  let shown = 0;
  onScopeDispose(() => (shown = NaN));

  function mark(): IsCurrent {
    const marked = shown;
    return () => marked === shown;
  }

  function moveOn(): IsCurrent {
    shown++;
    return mark();
  }

  async function linger(beats: number, trick: SceneTrick | null): Promise<void> {
    const isCurrent = mark();
    finishedTrick.value = trick;
    isGathering.value = false;
    await pause(beats);
    if (!trick || !isCurrent()) return;
    isGathering.value = true;
    await pause(BEATS.gathering);
    if (isCurrent()) clearTrick();
  }

  function clearTrick(): void {
    finishedTrick.value = null;
    isGathering.value = false;
  }

  return { finishedTrick, isGathering, mark, moveOn, linger, clearTrick };
}
