import { setTimeout as pause } from 'node:timers/promises';
import { app } from 'electron';
import type { Session } from '#club/session';
import { announce, mainWindow } from './windows';

/** A copy that takes longer is made up for at the next launch. */
const LONGEST_WAIT_MS = 20_000;

/**
 * The window stays until long work is done, and then until the second copy is made, since people
 * pull the stick out when it goes. Closing it a second time does not wait.
 */
export function windUpOnQuitting(session: Session): void {
  const copy = (): Promise<unknown> | undefined => {
    const copying = session.windUp();
    if (copying) announce({ type: 'waiting', reason: 'second-copy' });
    return copying && Promise.race([copying, pause(LONGEST_WAIT_MS)]);
  };
  mainWindow().once('close', (event) => {
    const waiting = session.work.whenAllDone()?.then(copy) ?? copy();
    if (!waiting) return;
    event.preventDefault();
    void waiting.finally(() => app.quit());
  });
  app.on('will-quit', () => session.release());
}
