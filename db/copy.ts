import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import type { Database } from 'better-sqlite3';
import type { FileSummary } from './check';

export type FileChecker = (file: string) => Promise<FileSummary>;

/**
 * Copies an open database a few pages at a time, so that commands go on meanwhile. It uses the
 * writing connection, since a long read on a second one would hold up every commit.
 */
export function copyDatabase(
  sqlite: Database,
  target: string,
  check: FileChecker,
): Promise<FileSummary> {
  const write = async (draft: string): Promise<void> => {
    await sqlite.backup(draft);
    // The whole file has just passed through the page cache.
    sqlite.pragma('shrink_memory');
  };
  return placeChecked(target, write, check);
}

/** `target` is only ever replaced by a file that is whole, checked and on the disk. */
export async function placeChecked(
  target: string,
  write: (draft: string) => Promise<unknown>,
  check: FileChecker,
): Promise<FileSummary> {
  const draft = `${target}.${randomUUID().slice(0, 8)}.part`;
  try {
    await fs.writeFile(draft, '');
    await write(draft);
    const summary = await check(draft);
    await syncToDisk(draft);
    // SQLite would roll a journal of the replaced file back into the new one.
    await fs.rm(`${target}-journal`, { force: true });
    await fs.rename(draft, target);
    return summary;
  } finally {
    await fs.rm(draft, { force: true });
    await fs.rm(`${draft}-journal`, { force: true });
  }
}

async function syncToDisk(file: string): Promise<void> {
  const handle = await fs.open(file, 'r+');
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}
