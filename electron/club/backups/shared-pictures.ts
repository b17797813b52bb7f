// A backup holds none of its pictures' bytes. Each picture lies once in a folder beside the backups,
// as a JPEG under its digest, for as long as any backup names it.
import fs from 'node:fs';
import path from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { readWithoutWriting } from '#db/check';
import { using } from '#db/connection';
import { draftOf, makeFolder, renameSync } from '#db/disk';
import { refusalOf } from '#db/file-errors';
import { writeLeanCopy } from '#db/lean-copy';
import {
  absentDigests,
  digestOf,
  pictureBytes,
  pictureDigests,
  storePictureFile,
} from '#db/picture-files';

const FOLDER = 'pictures';
const DIGEST = /^[0-9a-f]{64}$/;

interface LeanBackup {
  readonly source: string;
  /** An empty file in the backups' folder. */
  readonly draft: string;
  /** Reads the shared pictures too, and replaces any that has been damaged. */
  readonly isThorough?: boolean;
}

export function writeLeanBackup({ source, draft, isThorough }: LeanBackup): void {
  const folder = path.dirname(draft);
  writeLeanCopy(source, draft);
  const digests = readWithoutWriting(draft, pictureDigests).filter((each) => DIGEST.test(each));
  makeFolder(path.join(folder, FOLDER));
  const shared = new Set(fs.readdirSync(path.join(folder, FOLDER)));

  using(new Sqlite(source, { readonly: true }), (club) => {
    for (const digest of digests) {
      const isShared = shared.delete(nameOf(digest));
      if (isShared && (!isThorough || sharedPicture(folder, digest))) continue;
      const bytes = pictureBytes(club, digest);
      if (!bytes) continue;
      const file = fileOf(folder, digest);
      const part = draftOf(file);
      fs.writeFileSync(part, bytes, { flush: true });
      renameSync(part, file);
    }
  });
  removeUnnamed(shared, draft);
}

/** Makes a copy of a backup from `folder` whole again. */
export function refill({ draft, folder }: { draft: string; folder: string }): void {
  using(new Sqlite(draft, { fileMustExist: true }), (sqlite) => {
    sqlite.pragma('trusted_schema = OFF');
    sqlite.transaction(() => fillIn(sqlite, folder))();
  });
}

/** A picture that is no longer there stays absent, and does not keep the rest from coming back. */
export function fillIn(sqlite: Database, folder: string): void {
  for (const digest of absentDigests(sqlite)) {
    const bytes = sharedPicture(folder, digest);
    if (bytes) storePictureFile(sqlite, digest, bytes);
  }
}

export function canFillIn(sqlite: Database, folder: string): boolean {
  return absentDigests(sqlite).some((digest) => sharedPicture(folder, digest));
}

/** Nothing for one that is not there whole. */
export function sharedPicture(folder: string, digest: string): Buffer | undefined {
  const file = fileOf(folder, digest);
  const bytes = DIGEST.test(digest) && fs.existsSync(file) ? fs.readFileSync(file) : undefined;
  return bytes && digestOf(bytes) === digest ? bytes : undefined;
}

/** Of the shared files that the new backup does not name, those that no other does either. */
function removeUnnamed(names: Set<string>, draft: string): void {
  const folder = path.dirname(draft);
  const others = (): string[] =>
    fs
      .readdirSync(folder)
      .filter((name) => /\.(circolo|part)$/.test(name) && !draft.endsWith(name))
      .sort();
  const backups = others();
  try {
    for (const backup of backups.toReversed()) {
      // A backup that is being made may count on any of them.
      if (names.size === 0 || backup.endsWith('.part')) return;
      const named = readWithoutWriting(path.join(folder, backup), pictureDigests);
      for (const digest of named) names.delete(nameOf(digest));
    }
    for (const name of names) {
      if (others().join() !== backups.join()) return;
      fs.rmSync(path.join(folder, FOLDER, name), { force: true });
    }
  } catch (error) {
    // So may one that cannot be read just now.
    if (!refusalOf(error)) throw error;
  }
}

function nameOf(digest: string): string {
  return `${digest}.jpg`;
}

function fileOf(folder: string, digest: string): string {
  return path.join(folder, FOLDER, nameOf(digest));
}
