import { onMounted, watch } from 'vue';
import { ignoreHeldEnter, isFirstClick } from '@/ui/clicks';
import { onWindowEvent } from '@/ui/window-events';

const FIRST_CHOICE = '.felt [data-first-choice]';

function focus(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}

function focusFirstChoice(): void {
  if (!document.activeElement?.closest('select, input, [role="dialog"]')) focus(FIRST_CHOICE);
}

/** Whenever `turn` changes, the focus goes to the likeliest move. ↑ and ↓ cross to the offers. */
export function useTurnKeys(turn: () => unknown): void {
  onMounted(focusFirstChoice);
  watch(turn, focusFirstChoice, { flush: 'post' });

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
