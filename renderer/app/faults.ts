import type { App } from 'vue';
import { invoke } from './bridge';
import { notify, notifyFault } from './notices';
import { send } from './send';
import { t } from './words';

const LONGEST_STACK = 10_000;

/** An error in the window's own code is told like one in a command, and joins the same report. */
export function catchFaults(app: App): void {
  const tell = (error: unknown): void => {
    // Chromium also raises harmless warnings as `error` events, with no error in them.
    if (!(error instanceof Error)) return;
    void invoke('app.noteFault', { stack: String(error.stack).slice(0, LONGEST_STACK) });
    notifyFault();
  };
  app.config.errorHandler = (error) => {
    console.error(error);
    tell(error);
  };
  window.addEventListener('error', ({ error }) => tell(error));
  window.addEventListener('unhandledrejection', ({ reason }) => tell(reason));
}

export async function copyReport(): Promise<void> {
  if ((await send('app.copyReport')).ok) notify(t('app.reportCopied'));
}
