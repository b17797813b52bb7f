import { app } from 'electron';
import { z } from 'zod';
import { createHost } from './host';
import { answerCommands } from './ipc';
import { claimSingleInstance, onClubHandedOver } from './launch';
import { catchStrayErrors } from './log';
import { registerScheme, serveRenderer } from './protocol';
import { windUpOnQuitting } from './quitting';
import { shutDoors } from './security';
import { announce, focusMainWindow, openMainWindow } from './windows';

const FILE_POLL_MS = 1000;

z.config({ jitless: true });
catchStrayErrors(announce);
registerScheme();

if (claimSingleInstance()) void app.whenReady().then(start);
else app.quit();

function start(): void {
  shutDoors();

  const host = createHost();
  const { session, preferences } = host;
  serveRenderer(session);
  answerCommands(host);
  openMainWindow(preferences);
  host.applyPreferences();

  onClubHandedOver(preferences.current.lastClub, (file) => {
    if (file && (file !== session.current?.path || session.file?.loss)) void session.open(file);
    focusMainWindow();
  });

  setInterval(() => session.poll(), FILE_POLL_MS).unref();
  windUpOnQuitting(session);
}
