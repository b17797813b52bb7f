// A screen that one comes back to opens where it was left.
import { onScopeDispose } from 'vue';
import { useRouter } from 'vue-router';
import { onWindowEvent } from '@/ui/window-events';

/** A screen grows as its replies come in, and is followed for so long. */
const PATIENCE_MS = 1500;
const MOST_REMEMBERED = 10;

export function useKeptScroll(): void {
  const trail: { address: string; top: number }[] = [];
  let frame = 0;
  const stop = (): void => cancelAnimationFrame(frame);

  function restore(top: number, until: number): void {
    frame = requestAnimationFrame((now) => {
      const main = document.querySelector('main');
      main?.scrollTo({ top });
      if (main && main.scrollTop < top - 1 && now < until) restore(top, until);
    });
  }

  // The screen that is being left is still drawn.
  const unwatch = useRouter().afterEach((to, from, failure) => {
    if (failure || to.path === from.path) return;
    stop();
    const left = trail.at(-1)?.address === to.fullPath ? trail.pop() : undefined;
    if (left) return restore(left.top, performance.now() + PATIENCE_MS);
    trail.push({ address: from.fullPath, top: document.querySelector('main')?.scrollTop ?? 0 });
    trail.splice(0, trail.length - MOST_REMEMBERED);
  });

  for (const type of ['wheel', 'keydown', 'pointerdown'] as const) onWindowEvent(type, stop);
  onScopeDispose(unwatch);
}
