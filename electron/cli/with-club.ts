import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Backups } from '#club/backups/backups';
import type { Club } from '#club/club';
import { closeClub, copyIfOlder, openClub } from '#club/club-file';
import type { Terminal } from './command';

/** Opens a club for the length of `work`. To write, `work` calls `transact`. */
export async function withClub<T>(
  { dataFolder }: Terminal,
  file: string,
  work: (club: Club, backups: Backups) => T | Promise<T>,
): Promise<T> {
  const clubPath = path.resolve(file);
  const backups = new Backups(dataFolder);
  const club = openClub(clubPath, { beforeMigration: () => backups.takeBeforeMigration(clubPath) });
  try {
    return await work(club, backups);
  } finally {
    closeClub(club);
  }
}

/** For `work` that only reads: a file of an older format stays one that its own release can open. */
export async function withClubUnchanged<T>(
  terminal: Terminal,
  file: string,
  work: (club: Club) => T | Promise<T>,
): Promise<T> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-'));
  try {
    const copy = path.join(folder, path.basename(file));
    if (!copyIfOlder(file, copy)) return await withClub(terminal, file, work);
    const club = openClub(copy);
    try {
      return await work(club);
    } finally {
      closeClub(club);
    }
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
