import path from 'node:path';
import { app, dialog, type FileFilter } from 'electron';
import type { FileKind } from '#api/host';
import { mainWindow } from './windows';

export async function pickFile(kinds: readonly FileKind[]): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(mainWindow(), {
    properties: ['openFile'],
    filters: filtersOf(kinds),
  });
  return filePaths[0];
}

export async function pickFolder(): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(mainWindow(), {
    properties: ['openDirectory', 'createDirectory'],
  });
  return filePaths[0];
}

export async function pickSavePath(
  suggestedName: string,
  kinds: readonly FileKind[],
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(mainWindow(), {
    defaultPath: path.join(app.getPath('documents'), suggestedName),
    filters: filtersOf(kinds),
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  return canceled || !filePath ? undefined : filePath;
}

function filtersOf(kinds: readonly FileKind[]): FileFilter[] {
  return kinds.map(({ name, extensions }) => ({ name, extensions: [...extensions] }));
}
