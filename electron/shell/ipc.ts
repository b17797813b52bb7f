import { ipcMain } from 'electron';
import { dispatch, type Reply } from '#api/dispatch';
import type { Host } from '#api/host';
import { isOwnPage } from './protocol';
import { accessOf } from './windows';

const STRANGER: Reply = { ok: false, refusal: { code: 'app.unknown-command', params: {} } };

export function answerCommands(host: Host): void {
  ipcMain.handle('command', ({ sender, senderFrame }, envelope: unknown) => {
    const access = accessOf(sender);
    const isOwnTopFrame = senderFrame === sender.mainFrame && isOwnPage(senderFrame.url);
    return access && isOwnTopFrame ? dispatch(host, access, envelope) : STRANGER;
  });
}
