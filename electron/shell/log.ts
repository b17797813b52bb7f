import { app, shell } from 'electron';
import log from 'electron-log/main';
import { refusalFor } from '#api/dispatch';
import type { AppEvent } from '#api/events';

export function logError(error: unknown): void {
  log.error(error);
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
  shell.showItemInFolder(log.transports.file.getFile().path);
}
