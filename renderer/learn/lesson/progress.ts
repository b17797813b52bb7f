import { computed, onWatcherCleanup, ref, watch, type ComputedRef, type Ref } from 'vue';
import type { LessonStep } from '#engine/learn/lesson';
import { BEATS, beatMs } from '@/play/pace';

/** What was wrong with the move just tried. */
export type Slip = 'illegal' | 'unwise';

export interface Progress {
  readonly index: Readonly<Ref<number>>;
  readonly step: ComputedRef<LessonStep>;
  readonly slip: Readonly<Ref<Slip | undefined>>;
  next(): void;
  /** To the last place where the coach spoke. */
  back(): void;
  tryMove(text: string): void;
}

/** The learner's place in a lesson. The other players move by themselves, at the table's pace. */
export function useProgress(steps: readonly LessonStep[]): Progress {
  const index = ref(0);
  const slip = ref<Slip>();
  const step = computed(() => steps[index.value] as LessonStep);

  function goTo(wanted: number): void {
    if (steps[wanted]) index.value = wanted;
    slip.value = undefined;
  }

  const next = (): void => goTo(index.value + 1);
  const back = (): void => goTo(steps.slice(0, index.value).findLastIndex(({ words }) => words));

  function tryMove(text: string): void {
    const { advised, scene } = step.value;
    const offers = [...scene.offers, ...scene.signs];
    if (text === advised?.text) next();
    else slip.value = offers.some((offer) => offer.text === text) ? 'unwise' : 'illegal';
  }

  watch(step, ({ words }) => {
    if (words) return;
    const timer = setTimeout(next, BEATS.card * beatMs());
    onWatcherCleanup(() => clearTimeout(timer));
  });

  return { index, step, slip, next, back, tryMove };
}
