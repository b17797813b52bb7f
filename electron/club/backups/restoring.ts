import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { placeChecked, type DraftWriter, type FileChecker } from '#db/copy';
import { refusalOf } from '#db/file-errors';
import { markOf } from '#db/lineage';
import { refuse } from '#engine/refusal';
import { detailsOf, unusedClubPath } from '../club-file';
import { isOnAnotherDisk } from '../disk';
import type { OpenFile } from '../open-file';
import type { Session } from '../session';
import type { Backup } from './catalogue';
import { replaceKeeping, type Question } from './replacing';

/** The backups of the file that could not be opened, or else of the open club. Last made first. */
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
  const write = session.backups.whole(backup.id);
  session.look();

  await session.exchanging(async () => {
    const open = session.problem ? undefined : session.file;
    const { dir, name } = path.parse(session.problem?.path ?? session.club().path);
    const hasFolder = fs.existsSync(dir);
    const refuseIfChanged = open && (await backUpUnlessDamaged(session, open));

    if (open && refuseIfChanged && hasFolder) {
      await replaceOpen(session, open, write, refuseIfChanged);
    } else {
      const target = unusedClubPath(hasFolder ? dir : spareFolder, name);
      await placeChecked(target, write, session.backups.check);
      await session.moveTo(target);
    }
  });
}

async function backUpUnlessDamaged(
  session: Session,
  open: OpenFile,
): Promise<(() => void) | undefined> {
  const refuseIfChanged = watchForChange(session, open);
  try {
    await session.backups.take(open.club, 'restore', Boolean(open.loss));
    return refuseIfChanged;
  } catch (error) {
    refuseIfChanged();
    if (refusalOf(error)?.code !== 'file.damaged') throw error;
    session.mishaps.noticeDamage();
    return undefined;
  }
}

async function replaceOpen(
  session: Session,
  { club, loss }: OpenFile,
  write: DraftWriter,
  refuseIfChanged: () => void,
): Promise<void> {
  let isReleased = false;
  const check: FileChecker = async (draft) => {
    const summary = await session.backups.check(draft);
    refuseIfChanged();
    session.release();
    isReleased = true;
    return summary;
  };
  try {
    // Once the club has lost its file, whatever lies in its place is in no backup yet.
    if (loss) await replaceKeeping(session.backups, club, club.path, { write, check });
    else await placeChecked(club.path, write, check);
  } finally {
    if (isReleased && !session.current) await session.moveTo(club.path);
  }
}

/** Writes the open club to another file. With `carryOn`, work continues in that one. */
export async function saveCopy(
  session: Session,
  target: string,
  carryOn: boolean,
  question: Question = { confirmed: false },
): Promise<void> {
  session.look();
  const open = session.file ?? refuse('app.no-club');
  const { backups } = session;
  if (!open.loss && isSameFile(target, open.club.path)) refuse('backups.same-file');
  const copy = { write: open.writeTo, check: backups.check, ...question };

  if (!carryOn) {
    const { mark } = await replaceKeeping(backups, open.club, target, copy);
    backups.thin(target);
    if (isOnAnotherDisk(target, session.dataFolder)) session.secondCopies.record(target, mark);
    return session.announce();
  }
  await session.exchanging(async () => {
    const refuseIfChanged = watchForChange(session, open);
    await replaceKeeping(backups, open.club, target, copy);
    refuseIfChanged();
    await session.moveTo(target);
  });
}

/** The window's own writes are held off during an exchange, but other programs' cannot be. */
function watchForChange(session: Session, open: OpenFile): () => void {
  const { club } = open;
  const mark = markOf(club.db.$client);
  return () => {
    const isBusy = session.look() === 'busy';
    const isSame = session.current === club && !isBusy;
    if (!isSame || !isDeepStrictEqual(markOf(club.db.$client), mark)) refuse('backups.overtaken');
  };
}

function isSameFile(a: string, b: string): boolean {
  return [a, b].every(fs.existsSync) && fs.realpathSync.native(a) === fs.realpathSync.native(b);
}
