import { shallowRef } from 'vue';
import type { RefusalData } from '#engine/refusal';
import { explain } from './words';

export interface Notice {
  readonly text: string;
  readonly tone: 'done' | 'error';
}

/** Long enough for someone who looked away. */
const SHOWN_MS = { done: 6000, error: 20_000 };

export const notice = shallowRef<Notice>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says at the foot of the window what was done, where the screen itself does not show it. */
export function notify(text: string, tone: Notice['tone'] = 'done'): void {
  clearTimeout(timer);
  notice.value = { text, tone };
  timer = setTimeout(dismissNotice, SHOWN_MS[tone]);
}

export function notifyRefusal(refusal: RefusalData): void {
  notify(explain(refusal), 'error');
}

export function dismissNotice(): void {
  notice.value = undefined;
}
