import { app } from 'electron';
import { z } from 'zod';
import { createHost } from './shell/host';
import { answerCommands } from './shell/ipc';
import { claimSingleInstance, onClubHandedOver } from './shell/launch';
import { catchStrayErrors } from './shell/log';
import { registerScheme, serveRenderer } from './shell/protocol';
import { windUpOnQuitting } from './shell/quitting';
import { shutDoors } from './shell/security';
import { announce, focusMainWindow, openMainWindow } from './shell/windows';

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
    if (file && (file !== session.current?.path || session.file?.loss)) session.open(file);
    focusMainWindow();
  });

  setInterval(() => session.poll(), FILE_POLL_MS).unref();
  windUpOnQuitting(session);
}
