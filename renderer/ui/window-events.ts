import { onScopeDispose } from 'vue';

/** Listens for as long as the component that calls it lives. */
export function onWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  window.addEventListener(type, listener);
  onScopeDispose(() => window.removeEventListener(type, listener));
}

/** A letter (given as a capital) pressed by itself, outside any field or dialog. */
export function onLetterKey(letter: string, act: () => unknown): void {
  onWindowEvent('keydown', ({ key, ctrlKey, metaKey, altKey, repeat }) => {
    const isTyping = document.activeElement?.closest(
      'select, input:not([type="checkbox"]), [role="dialog"]',
    );
    const isAlone = !(ctrlKey || metaKey || altKey || repeat);
    if (key.toUpperCase() === letter && isAlone && !isTyping) act();
  });
}

/** Ctrl+P, or ⌘P on a Mac, with Caps Lock or without. */
export function onPrintKey(act: () => unknown): void {
  onWindowEvent('keydown', ({ key, ctrlKey, metaKey }) => {
    if (key.toLowerCase() === 'p' && (ctrlKey || metaKey)) act();
  });
}
