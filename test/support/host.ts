import type { Host } from '#api/host';
import { runLongHere } from '#api/long-jobs';
import { inspectClub } from '#club/check';
import { Rater } from '#club/ratings/rater';
import { translatorFor } from '#language/translator';
import { botsInPlace, botsUntil } from '#test/bots/in-place';
import { testSession } from './session';

/** A host with no windows: its user cancels every dialog, and its workers run in place. */
export function testHost() {
  const { session, preferences, folder, file } = testSession();
  const errors: unknown[] = [];
  const cancelled = async () => undefined;
  const ignored = () => undefined;
  const rater = new Rater();

  const host: Host = {
    session,
    preferences,
    bots: botsInPlace,
    analysts: botsUntil,
    ratings: async (personId) =>
      rater.answer({ file: session.club().path, revision: session.revision, personId }),
    runLong: async (name, input, signal, onProgress) =>
      structuredClone(await runLongHere(name, structuredClone(input), signal, onProgress)),
    club: () => session.club(),
    translator: () => translatorFor('en'),
    backUp: (reason) => session.backups.take(session.club(), reason),
    inspect: async () => inspectClub(session.club().path),
    announce: ignored,
    pickFile: cancelled,
    pickSavePath: cancelled,
    pickFolder: cancelled,
    printPage: async () => false,
    pageAsPdf: async () => new Uint8Array(),
    htmlAsPdf: async () => new Uint8Array(),
    shrinkJpeg: (jpeg) => jpeg,
    showHall: ignored,
    closeHall: ignored,
    documentsFolder: () => folder,
    reveal: ignored,
    copyText: ignored,
    applyPreferences: ignored,
    logError: (error) => errors.push(error),
  };
  return { host, errors, file };
}
