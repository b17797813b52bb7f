import { setTimeout as pause } from 'node:timers/promises';
import { app } from 'electron';
import type { Session } from '#club/session';
import { announce, mainWindow } from './windows';

/** A copy that takes longer is made up for at the next launch. */
const LONGEST_WAIT_MS = 20_000;

/**
 * The window stays until the second copy is made, since people pull the stick out when it goes.
 * Closing it a second time does not wait.
 */
export function windUpOnQuitting(session: Session): void {
  mainWindow().once('close', (event) => {
    const copying = session.windUp();
    if (!copying) return;
    event.preventDefault();
    announce({ type: 'waiting', reason: 'second-copy' });
    void Promise.race([copying, pause(LONGEST_WAIT_MS)]).then(() => app.quit());
  });
  app.on('will-quit', () => session.release());
}
