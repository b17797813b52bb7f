import { shallowRef } from 'vue';
import type { RefusalData } from '#engine/refusal';
import { explain } from './words';

export interface Notice {
  readonly text: string;
  readonly tone: 'done' | 'error';
  /** Such a notice stays until it is closed. */
  readonly offersReport?: boolean;
}

export const UNEXPECTED: RefusalData = { code: 'app.unexpected', params: {} };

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
  if (refusal.code === UNEXPECTED.code) notifyFault();
  else notify(explain(refusal), 'error');
}

export function notifyFault(): void {
  clearTimeout(timer);
  notice.value = { text: explain(UNEXPECTED), tone: 'error', offersReport: true };
}

export function dismissNotice(): void {
  notice.value = undefined;
}
