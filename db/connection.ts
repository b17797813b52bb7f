import fs from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { drizzle, type BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { refuse } from '#engine/refusal';
import { codeOf, draftOf, renameSync } from './disk';
import { MIGRATIONS, migrate, refuseNewerFormat } from './migrate';

export type Db = BetterSQLite3Database & { $client: Database };

/** "Circ" in ASCII. */
const APPLICATION_ID = 0x43697263;
const HEADER = { size: 100, magic: 'SQLite format 3\0', userVersion: 60, applicationId: 68 };

/** A larger file would keep the user waiting. Its backup is checked instead. */
export const CHECKED_AT_OPENING_BYTES = 32 * 2 ** 20;

export interface OpenOptions {
  /** Called with the file still in its old format. */
  readonly beforeMigration?: (sqlite: Database) => void;
  readonly migrations?: readonly string[];
  /** Refuses at once a file that another program is writing to, for a caller that will try again. */
  readonly refusesIfLocked?: boolean;
  /** The app has it open already. */
  readonly isChecked?: boolean;
}

export function openDatabase(
  path: string,
  options: OpenOptions,
  rebuildCaches: (db: Db) => void,
): Db {
  const { beforeMigration, migrations = MIGRATIONS } = options;
  refuseNewerFormat(readFormatVersion(path) || refuse('file.no-format'), migrations);

  const sqlite = new Sqlite(path, { fileMustExist: true });
  try {
    if (options.refusesIfLocked && isLocked(sqlite)) refuse('file.busy');
    const isSmall = fs.statSync(path).size <= CHECKED_AT_OPENING_BYTES;
    if (isSmall && !options.isChecked) refuseIfDamaged(sqlite);
    configure(sqlite);
    const db = withDrizzle(sqlite);
    migrate(sqlite, migrations, {
      backUp: () => beforeMigration?.(sqlite),
      rebuildCaches: () => rebuildCaches(db),
    });
    return db;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** Makes the file under another name first, so that a crash never leaves half a club. */
export function createDatabase(path: string, fill: (db: Db) => void): void {
  if (fs.existsSync(path)) refuse('file.exists');
  const draft = draftOf(path);
  fs.writeFileSync(draft, '');

  try {
    using(new Sqlite(draft), (sqlite) => {
      configure(sqlite);
      sqlite.pragma(`application_id = ${APPLICATION_ID}`);
      migrate(sqlite, MIGRATIONS);
      fill(withDrizzle(sqlite));
    });
    renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

export function using<T>(sqlite: Database, work: (sqlite: Database) => T): T {
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Runs `work` with another limit on how long SQLite waits, and freezes the program, for a lock. */
export function withPatience<T>(sqlite: Database, milliseconds: number, work: () => T): T {
  const usual = sqlite.pragma('busy_timeout', { simple: true });
  sqlite.pragma(`busy_timeout = ${milliseconds}`);
  try {
    return work();
  } finally {
    sqlite.pragma(`busy_timeout = ${usual}`);
  }
}

/** A writer lets others read until its cache is full, and may then lock them out at any moment. */
export function isLocked(sqlite: Database): boolean {
  try {
    withPatience(sqlite, 0, () => sqlite.exec('BEGIN IMMEDIATE; ROLLBACK'));
    return false;
  } catch (error) {
    return codeOf(error).startsWith('SQLITE_BUSY');
  }
}

/** A club held in memory, as the bytes of its file. */
export function openImage(image: Buffer): Db {
  return withDrizzle(new Sqlite(image));
}

/** Undoes a write that was cut off, which SQLite does when it first reads the file. */
export function rollBack(path: string): void {
  using(new Sqlite(path, { fileMustExist: true }), (sqlite) => sqlite.pragma('user_version'));
}

/** SQLite would open a junk or empty file without complaint, and then write to it. */
export function readFormatVersion(path: string): number {
  const header = Buffer.alloc(HEADER.size);
  const descriptor = fs.openSync(path, 'r');
  let length: number;
  try {
    length = fs.readSync(descriptor, header, 0, HEADER.size, 0);
  } finally {
    fs.closeSync(descriptor);
  }

  if (length === 0) refuse('file.empty');
  if (header.toString('latin1', 0, HEADER.magic.length) !== HEADER.magic) refuse('file.not-a-club');
  if (length < HEADER.size) refuse('file.damaged');
  if (header.readUInt32BE(HEADER.applicationId) !== APPLICATION_ID) refuse('file.other-database');
  return header.readUInt32BE(HEADER.userVersion);
}

export function refuseIfDamaged(sqlite: Database): void {
  if (!isSound(sqlite)) refuse('file.damaged');
}

export function isSound(sqlite: Database): boolean {
  return sqlite.pragma('quick_check(1)', { simple: true }) === 'ok';
}

function configure(sqlite: Database): void {
  // No write-ahead log: a copy of the one file must hold everything that was confirmed.
  sqlite.pragma('journal_mode = DELETE');
  sqlite.pragma('synchronous = EXTRA');
  sqlite.pragma('fullfsync = ON');
  sqlite.pragma('foreign_keys = ON');
  sqlite.pragma('trusted_schema = OFF');
  sqlite.pragma('temp_store = MEMORY');
  // A name that was deleted or made anonymous must not linger in free space.
  sqlite.pragma('secure_delete = ON');
}

export function withDrizzle(sqlite: Database): Db {
  return drizzle({ client: sqlite, casing: 'snake_case' });
}
