import fs from 'node:fs';
import path from 'node:path';
import { refuse } from '#engine/refusal';
import { detailsOf, unusedClubPath } from '../club-file';
import type { Session } from '../session';
import type { Backup } from './catalogue';

/** The backups of the file that could not be opened, or else of the open club. Newest first. */
export function backupsOnOffer(session: Session): Backup[] {
  const { problem, current } = session;
  const all = session.backups.catalogue.list();
  if (problem) return all.filter((backup) => backup.clubPath === problem.path);
  if (!current) return [];

  const { uid } = detailsOf(current);
  return all.filter((backup) => backup.uid === uid);
}

/**
 * The open club is backed up and then replaced, so a restore can itself be reversed. A file that
 * could not be opened is left as it is, and the backup becomes a new file.
 */
export async function restore(session: Session, id: string, spareFolder: string): Promise<void> {
  const backup = backupsOnOffer(session).find((each) => each.id === id) ?? refuse('backups.gone');
  const replaced = session.problem ? undefined : session.club();
  if (replaced) await session.backups.take(replaced, 'restore');

  const target = replaced?.path ?? placeBeside(backup.clubPath, spareFolder);
  try {
    await session.backups.placeAt(backup, target, () => session.release());
  } finally {
    if (!session.current && fs.existsSync(target)) session.open(target);
  }
}

/** Writes the open club to another file. With `carryOn`, work continues in that one. */
export async function saveCopy(session: Session, target: string, carryOn: boolean): Promise<void> {
  const club = session.club();
  const isOwnFile = fs.existsSync(target) && isSameFile(target, club.path);
  if (isOwnFile) refuse('backups.same-file');
  await session.backups.copy(club, target);
  if (carryOn) session.open(target);
}

function isSameFile(a: string, b: string): boolean {
  return fs.existsSync(b) && fs.realpathSync.native(a) === fs.realpathSync.native(b);
}

function placeBeside(file: string, spareFolder: string): string {
  const { dir, name } = path.parse(file);
  return unusedClubPath(fs.existsSync(dir) ? dir : spareFolder, name);
}
