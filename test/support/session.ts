import path from 'node:path';
import { onTestFinished } from 'vitest';
import { createClubFile } from '#club/club-file';
import { PreferenceStore } from '#club/preferences';
import { Session, type SessionOptions } from '#club/session';
import { tempFolder } from './folders';

/** A session with a new club open, as the app holds one. */
export function testSession(options: Partial<SessionOptions> = {}) {
  const folder = tempFolder();
  const dataFolder = path.join(folder, 'data');
  const fail = (error: unknown) => {
    throw error;
  };
  const preferences = new PreferenceStore(dataFolder, fail);
  const session = new Session({
    dataFolder,
    preferences,
    onChange() {},
    onBackupError: fail,
    ...options,
  });
  onTestFinished(() => session.release());

  const file = path.join(folder, 'test.circolo');
  createClubFile(file, { name: 'Circolo Test', scoring: 'thirty-four', kind: 'club' });
  session.open(file);
  return { session, preferences, folder, file };
}
