import fs from 'node:fs/promises';
import path from 'node:path';
import type { Database } from 'better-sqlite3';
import { refuse } from '#engine/refusal';
import type { FileSummary } from './check';
import { discardDraft, draftOf, realPathOf, rename, sweepDrafts } from './disk';

export type FileChecker = (file: string) => Promise<FileSummary>;
export type DraftWriter = (draft: string) => Promise<unknown>;

const PAGES_A_STEP = 100;
const STEPS_BETWEEN_SYNCS = 40;

/**
 * Copies an open database a few pages at a time, so that commands go on meanwhile. It uses the
 * writing connection, since a long read on a second one would hold up every commit.
 */
export function pagesOf(sqlite: Database): DraftWriter {
  return async (draft) => {
    // SQLite ends by waiting for the disk, and the window with it, so the disk is kept abreast.
    let syncing: Promise<unknown> | undefined;
    let steps = 0;
    const progress = (): number => {
      if (++steps % STEPS_BETWEEN_SYNCS === 0) {
        syncing ??= syncToDisk(draft, 'r+')
          .catch(() => undefined)
          .then(() => (syncing = undefined));
      }
      return PAGES_A_STEP;
    };
    const { totalPages } = await sqlite
      .backup(draft, { progress })
      .catch((error: unknown) => {
        throw sqlite.open ? error : refuse('backups.overtaken');
      })
      .finally(() => syncing);
    // better-sqlite3 takes a file that is locked from the start for one that has been copied.
    if (totalPages === 0) refuse('file.busy');
    // The whole file has just passed through the page cache.
    if (sqlite.open) sqlite.pragma('shrink_memory');
  };
}

/**
 * `target` is only ever replaced by a file that is whole, on the disk, and passed by `check`.
 * Where it is a symbolic link, the file that it points to is replaced.
 */
export async function placeChecked(
  target: string,
  write: DraftWriter,
  check: FileChecker,
): Promise<FileSummary> {
  const file = await realPathOf(target);
  await sweepDrafts(path.dirname(file));
  const draft = draftOf(file);
  try {
    await fs.writeFile(draft, '');
    await write(draft);
    await syncToDisk(draft, 'r+');
    const summary = await check(draft);
    // SQLite would roll a journal of the replaced file back into the new one.
    await fs.rm(`${file}-journal`, { force: true });
    await rename(draft, file);
    // The new name is part of the folder. Windows cannot sync one.
    await syncToDisk(path.dirname(file), 'r').catch(() => undefined);
    return summary;
  } finally {
    await discardDraft(draft);
  }
}

/** Unlike `copyFile`, it does not pass on that the source is read-only. */
export function bytesOf(source: string): DraftWriter {
  return async (draft) => {
    await fs.copyFile(source, draft);
    // A stick may know no permissions, and then needs none.
    await fs.chmod(draft, 0o644).catch(() => undefined);
  };
}

async function syncToDisk(file: string, mode: 'r' | 'r+'): Promise<void> {
  const handle = await fs.open(file, mode);
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}
