import { watch } from 'vue';
import { useRoute, type RouteLocation } from 'vue-router';
import { notify } from '@/app/notices';
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';
import { say, t } from '@/app/words';
import { onWindowEvent } from '@/ui/window-events';

export type Direction = 'undo' | 'redo';

export async function undoOrRedo(direction: Direction): Promise<void> {
  const outcome = await send(`history.${direction}`);
  if (outcome.ok) notify(t(`history.${direction}Done`, { what: say(outcome.value) }));
}

/** At the card table, Undo would be taken for taking a card back, and undo some result instead. */
export function offersUndo(route: Pick<RouteLocation, 'meta'>): boolean {
  return route.meta.place !== 'play';
}

/** Ctrl+Z undoes the text being typed, if there is any, and otherwise the last command. */
export function useUndoKeys(): void {
  const app = useAppStore();
  const route = useRoute();
  let typedIn: EventTarget | null = null;
  watch(
    () => app.club?.undo,
    () => (typedIn = null),
  );

  function onKey(event: KeyboardEvent): void {
    const direction = directionOf(event);
    if (!direction) return;
    event.preventDefault();

    const isTyping = event.target === typedIn && hasText(typedIn);
    if (isTyping || document.querySelector('[role="dialog"]')) document.execCommand(direction);
    else if (app.club?.[direction] && offersUndo(route)) void undoOrRedo(direction);
  }

  onWindowEvent('input', (event) => (typedIn = event.target));
  onWindowEvent('keydown', onKey);
}

function directionOf({ ctrlKey, metaKey, altKey, shiftKey, key }: KeyboardEvent): Direction | null {
  if (!(ctrlKey || metaKey) || altKey) return null;
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  return key.toLowerCase() === 'y' ? 'redo' : null;
}

function hasText(target: EventTarget | null): boolean {
  if (target instanceof HTMLTextAreaElement) return target.value !== '';
  if (!(target instanceof HTMLInputElement)) return false;
  return !['checkbox', 'radio'].includes(target.type) && target.value !== '';
}
