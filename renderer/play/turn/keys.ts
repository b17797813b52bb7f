import { onMounted, onScopeDispose, watch } from 'vue';
import { ignoreHeldEnter, isFirstClick } from '@/ui/clicks';
import { onWindowEvent } from '@/ui/window-events';

const FIRST_CHOICE = '.felt [data-first-choice]';
const DOUBLE_PRESS_MS = 500;

function focus(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}

function focusFirstChoice(): void {
  if (!document.activeElement?.closest('select, input, [role="dialog"]')) focus(FIRST_CHOICE);
}

/**
 * Whenever `turn` changes, the focus goes to the likeliest move. ↑ and ↓ cross to the offers.
 * At each new `stage`, as from a hand to a curtain, the focus waits out a double press of Enter.
 */
export function useTurnKeys(turn: () => unknown, stage?: () => unknown): void {
  let waiting: ReturnType<typeof setTimeout> | undefined;
  function wait(): void {
    clearTimeout(waiting);
    waiting = setTimeout(() => {
      waiting = undefined;
      if (!document.activeElement?.closest('.felt')) focusFirstChoice();
    }, DOUBLE_PRESS_MS);
  }
  if (stage) watch(stage, wait, { immediate: true });
  onScopeDispose(() => clearTimeout(waiting));

  const focusUnlessWaiting = (): void => {
    if (waiting === undefined) focusFirstChoice();
  };
  onMounted(focusUnlessWaiting);
  watch(turn, focusUnlessWaiting, { flush: 'post' });

  onWindowEvent('keydown', (event) => {
    if (event.defaultPrevented || !document.activeElement?.closest('.felt')) return;
    ignoreHeldEnter(event);
    if (event.key === 'ArrowUp') focus('.felt .offers button');
    if (event.key === 'ArrowDown') focus('.felt .card-row [tabindex="0"]');
  });
}

/** By its second half, another card or the next person's curtain is under the pointer. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (!isFirstClick(event)) event.stopPropagation();
}

/** Moves the focus among the buttons inside the element that handles the key. */
export function moveFocus(event: KeyboardEvent, columns?: number): void {
  if (!(event.currentTarget instanceof HTMLElement)) return;
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const from = buttons.findIndex((button) => button === document.activeElement);
  const targets: Record<string, number | undefined> = {
    ArrowLeft: from - 1,
    ArrowRight: from + 1,
    ArrowUp: columns && from - columns,
    ArrowDown: columns && from + columns,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  buttons.at(target % buttons.length)?.focus();
}
