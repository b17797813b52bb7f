import { shell } from 'electron';
import log from 'electron-log/main';

export function logError(error: unknown): void {
  log.error(error);
}

export function logUnexpectedErrors(): void {
  process.on('uncaughtException', logError);
  process.on('unhandledRejection', logError);
}

export function revealLog(): void {
  shell.showItemInFolder(log.transports.file.getFile().path);
}
