// What the systems make harder than it looks: folders, renames, and files that a crash left behind.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

/** On Windows a recursive `mkdir` of a drive's root fails, although it exists. */
export function makeFolder(folder: string): void {
  if (!fs.existsSync(folder)) fs.mkdirSync(folder, { recursive: true });
}

/** For a copy that lasts as long as `use`, which is given a path that nothing has yet. */
export function withTemporaryFile<T>(use: (file: string) => T): T {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-'));
  try {
    return use(path.join(folder, 'club'));
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** What Windows answers while a virus scanner or an indexer is reading a new file. */
const HELD = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_PAUSE_MS = 50;
/** A blocking rename freezes the window meanwhile, so it gives up sooner. */
const RETRIES = { blocking: 40, waiting: 200 };

export async function rename(from: string, to: string): Promise<void> {
  for (let left = RETRIES.waiting; ; left--) {
    try {
      return await fs.promises.rename(from, to);
    } catch (error) {
      if (left === 0 || !HELD.includes(codeOf(error))) throw error;
      await pause(RETRY_PAUSE_MS);
    }
  }
}

export function renameSync(from: string, to: string): void {
  for (let left = RETRIES.blocking; ; left--) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      if (left === 0 || !HELD.includes(codeOf(error))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_PAUSE_MS);
    }
  }
}

/** Past any symbolic link. A file that does not exist yet stays as it is. */
export function realPathOf(file: string): Promise<string> {
  return fs.promises.realpath(file).catch(() => file);
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** A name beside `target` for it to be made under. It says which process is at work on it. */
export function draftOf(target: string): string {
  return `${target}.${process.pid}-${randomUUID().slice(0, 8)}.part`;
}

/** Version 0.1 wrote no process into the name. */
const DRAFT = /\.circolo.*\.(?:(\d+)-)?[0-9a-f]{8}\.part(?:-journal)?$/;

/** Never fails: what cannot be removed now is swept up by a later launch. */
export async function discardDraft(draft: string): Promise<void> {
  const files = [draft, `${draft}-journal`];
  await Promise.allSettled(files.map((file) => fs.promises.rm(file, { force: true })));
}

/** Removes the drafts of processes that have ended. */
export async function sweepDrafts(folder: string): Promise<void> {
  for (const name of await fs.promises.readdir(folder).catch(() => [])) {
    const draft = DRAFT.exec(name);
    if (draft && !isRunning(draft[1])) await discardDraft(path.join(folder, name));
  }
}

function isRunning(pid: string | undefined): boolean {
  try {
    return pid !== undefined && process.kill(Number(pid), 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
