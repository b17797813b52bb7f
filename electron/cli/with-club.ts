import path from 'node:path';
import { Backups } from '#club/backups/backups';
import type { Club } from '#club/club';
import { closeClub, openClub } from '#club/club-file';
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
