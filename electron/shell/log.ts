import { app, shell } from 'electron';
import type { MainLogger } from 'electron-log';
import { refusalFor } from '#api/dispatch';
import type { AppEvent } from '#api/events';

/** Loaded when there is something to log, which on most evenings is never. */
function withLog(use: (log: MainLogger) => void): void {
  // A failure here must not become a stray error, which would be logged in its turn.
  import('electron-log/main').then(({ default: log }) => use(log)).catch(console.error);
}

export function logError(error: unknown): void {
  withLog((log) => log.error(error));
}

/** Tells the user of an error that no command was waiting for. */
export function catchStrayErrors(announce: (event: AppEvent) => void): void {
  const tell = (error: unknown): void => {
    const refusal = refusalFor({ logError }, error);
    if (app.isReady()) announce({ type: 'trouble', refusal });
  };
  process.on('uncaughtException', tell);
  process.on('unhandledRejection', tell);
}

export function revealLog(): void {
  withLog((log) => shell.showItemInFolder(log.transports.file.getFile().path));
}
