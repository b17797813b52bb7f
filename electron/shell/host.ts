import { app, clipboard, nativeTheme, shell } from 'electron';
import { refusalFor } from '#api/dispatch';
import type { Host } from '#api/host';
import { botsInWorker } from '#bots/in-worker';
import { PreferenceStore } from '#club/preferences';
import { ratingsInWorker } from '#club/ratings/in-worker';
import { Session } from '#club/session';
import { folderForClubs } from '#club/usual-folders';
import { translatorFor } from '#language/translator';
import { languageFor } from '#language/vocabulary';
import startBots from '../bots/thread?nodeWorker';
import startRater from '../club/ratings/thread?nodeWorker';
import { runFileJob, runLong } from './apart';
import { fileDialogs } from './dialogs';
import { closeHall, closeHallOfOtherClub, showHall } from './hall-window';
import { logError } from './log';
import { refreshMenu } from './menu';
import { htmlAsPdf, pageAsPdf, printPage, shrinkJpeg } from './printing';
import { announce, mainWindow } from './windows';

export function createHost(): Host {
  const dataFolder = app.getPath('userData');
  const preferences = new PreferenceStore(dataFolder, logError);
  const systemLanguage = languageFor([...app.getPreferredSystemLanguages(), app.getLocale()]);

  const session = new Session({
    dataFolder,
    preferences,
    checkFile: (file) => runFileJob('checkFile', file),
    runJob: runFileJob,
    migrateApart: (job, signal) => runLong('migrateFile', job, signal),
    onChange(revision) {
      closeHallOfOtherClub(session.current?.path);
      announce({ type: 'changed', revision });
      refreshMenu(host);
    },
    onWaiting: (isWaiting) =>
      announce({ type: 'waiting', reason: isWaiting ? 'other-program' : null }),
    onBusy: (isBusy) => announce({ type: 'waiting', reason: isBusy ? 'long-work' : null }),
    onBackupError(error) {
      const cause = host.translator().explain(refusalFor(host, error));
      announce({ type: 'trouble', refusal: { code: 'backups.failed', params: { cause } } });
    },
  });

  const host: Host = {
    session,
    preferences,
    bots: botsInWorker(() => startBots({}), logError)(),
    analysts: botsInWorker(() => startBots({}), logError),
    ratings: ratingsInWorker(() => startRater({}), session),
    runLong,
    club: () => session.club(),
    translator() {
      const { language } = preferences.current;
      return translatorFor(language === 'system' ? systemLanguage : language);
    },
    async backUp(reason) {
      await session.backups.take(session.club(), reason, Boolean(session.file?.loss));
    },
    inspect: () => runFileJob('inspectClub', session.club().path),
    announce,
    ...fileDialogs(preferences),
    printPage,
    pageAsPdf,
    htmlAsPdf,
    shrinkJpeg,
    showHall: (route) => showHall(route, session.club().path),
    closeHall,
    documentsFolder: () => folderForClubs((name) => app.getPath(name)),
    reveal: (path) => shell.showItemInFolder(path),
    copyText: (text) => void clipboard.writeText(text),
    applyPreferences() {
      nativeTheme.themeSource = preferences.current.theme;
      mainWindow().webContents.setZoomFactor(preferences.current.textSize / 100);
      refreshMenu(host);
    },
    logError,
  };
  return host;
}
