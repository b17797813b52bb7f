import fs from 'node:fs';
import path from 'node:path';
import { app, dialog, type FileFilter } from 'electron';
import type { FileKind, Host } from '#api/host';
import type { PreferenceStore } from '#club/preferences';
import { documentsOrHome } from '#club/usual-folders';
import { mainWindow } from './windows';

type Dialogs = Pick<Host, 'pickFile' | 'pickFolder' | 'pickSavePath'>;

/** Each opens where the last one ended. Left to itself, Electron opens them all in Downloads. */
export function fileDialogs(preferences: PreferenceStore): Dialogs {
  function startingFolder(): string {
    const { lastFolder } = preferences.current;
    const isThere = lastFolder !== null && fs.existsSync(lastFolder);
    return isThere ? lastFolder : documentsOrHome((name) => app.getPath(name));
  }

  function remembered(chosen: string | undefined, folderOf = path.dirname): string | undefined {
    if (!chosen) return undefined;
    preferences.change({ lastFolder: folderOf(chosen) });
    return chosen;
  }

  return {
    async pickFile(kinds) {
      const { filePaths } = await dialog.showOpenDialog(mainWindow(), {
        defaultPath: startingFolder(),
        properties: ['openFile'],
        filters: filtersOf(kinds),
      });
      return remembered(filePaths[0]);
    },

    async pickFolder() {
      const { filePaths } = await dialog.showOpenDialog(mainWindow(), {
        defaultPath: startingFolder(),
        properties: ['openDirectory', 'createDirectory'],
      });
      return remembered(filePaths[0], (folder) => folder);
    },

    async pickSavePath(suggestedName, kinds) {
      const { canceled, filePath } = await dialog.showSaveDialog(mainWindow(), {
        defaultPath: path.join(startingFolder(), suggestedName),
        filters: filtersOf(kinds),
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      });
      return canceled ? undefined : remembered(filePath);
    },
  };
}

function filtersOf(kinds: readonly FileKind[]): FileFilter[] {
  return kinds.map(({ name, extensions }) => ({ name, extensions: [...extensions] }));
}
