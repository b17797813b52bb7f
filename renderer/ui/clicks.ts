import { ref, type Ref } from 'vue';

/** By the second click of a double click, something else may stand under the pointer. */
export function isFirstClick(event: MouseEvent): boolean {
  return event.detail <= 1;
}

/** A held Enter would go on to press whatever takes the focus next. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

export interface Busy {
  readonly isBusy: Readonly<Ref<boolean>>;
  /** Does nothing while earlier work is still under way. */
  whileBusy(work: () => Promise<unknown>): Promise<void>;
}

/** For a button whose work takes long enough for it to be pressed again. */
export function useBusy(): Busy {
  const isBusy = ref(false);
  async function whileBusy(work: () => Promise<unknown>): Promise<void> {
    if (isBusy.value) return;
    isBusy.value = true;
    await work().finally(() => (isBusy.value = false));
  }
  return { isBusy, whileBusy };
}
