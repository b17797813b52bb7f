import { onScopeDispose, ref, type Ref } from 'vue';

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

/** Files dropped anywhere on the window. It gives whether some are being held over it. */
export function onFileDrop(take: (files: File[]) => unknown): Readonly<Ref<boolean>> {
  const isDragging = ref(false);
  onWindowEvent('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = 'copy';
    isDragging.value = true;
  });
  onWindowEvent('dragleave', ({ relatedTarget }) => (isDragging.value &&= relatedTarget !== null));
  onWindowEvent('drop', (event) => {
    isDragging.value = false;
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
  return isDragging;
}
