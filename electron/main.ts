import { app } from 'electron';
import { z } from 'zod';
import { createHost } from './shell/host';
import { answerCommands } from './shell/ipc';
import { claimSingleInstance, onClubHandedOver } from './shell/launch';
import { logUnexpectedErrors } from './shell/log';
import { registerScheme, serveRenderer } from './shell/protocol';
import { shutDoors } from './shell/security';
import { focusMainWindow, openMainWindow } from './shell/windows';

const OUTSIDE_WRITE_POLL_MS = 1000;

z.config({ jitless: true });
logUnexpectedErrors();
registerScheme();

if (claimSingleInstance()) void app.whenReady().then(start);
else app.quit();

function start(): void {
  shutDoors();
  serveRenderer();

  const host = createHost();
  const { session, preferences } = host;
  answerCommands(host);
  openMainWindow(preferences);
  host.applyPreferences();

  onClubHandedOver(preferences.current.lastClub, (file) => {
    if (file && file !== session.current?.path) session.open(file);
    focusMainWindow();
  });

  setInterval(() => session.lookForOutsideWrites(), OUTSIDE_WRITE_POLL_MS).unref();
  app.on('will-quit', () => session.release());
}
