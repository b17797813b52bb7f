import { onScopeDispose } from 'vue';

/** Listens for as long as the component that calls it lives. */
export function onWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  window.addEventListener(type, listener);
  onScopeDispose(() => window.removeEventListener(type, listener));
}

/** A letter, given as a capital, pressed by itself, while nothing is being typed and no dialog is open. */
export function onLetterKey(letter: string, act: () => unknown): void {
  onWindowEvent('keydown', ({ key, ctrlKey, metaKey, altKey, repeat }) => {
    const isTyping = document.activeElement?.closest(
      'select, input:not([type="checkbox"]), [role="dialog"]',
    );
    if (key.toUpperCase() === letter && !(ctrlKey || metaKey || altKey || repeat || isTyping))
      act();
  });
}
