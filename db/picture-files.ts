// The bytes of the pictures. A club may have gigabytes of them, so they are only ever read one at a
// time, and whatever is asked about them all is answered by an index.
import { createHash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { statementOf } from './prepared';

export function digestOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** Without `bytes`, it is noted as absent. */
export function storePictureFile(sqlite: Database, digest: string, bytes: Uint8Array | null): void {
  statementOf(
    sqlite,
    `INSERT INTO picture_files (digest, bytes) VALUES (?, ?)
     ON CONFLICT DO UPDATE SET bytes = excluded.bytes
     WHERE excluded.bytes IS NOT NULL AND bytes IS NOT excluded.bytes`,
  ).run(digest, bytes);
}

export function pictureBytes(sqlite: Database, digest: string): Buffer | undefined {
  const query = 'SELECT bytes FROM picture_files WHERE digest = ?';
  return statementOf<[string], Buffer | null>(sqlite, query).pluck().get(digest) ?? undefined;
}

/** Also for a file of a format from before pictures. */
export function pictureDigests(sqlite: Database): string[] {
  return hasPictures(sqlite) ? digestsFrom(sqlite, 'SELECT digest FROM picture_files') : [];
}

/** Less those that have been removed, and only wait for an undo. */
export function shownDigests(sqlite: Database): string[] {
  const query = `SELECT DISTINCT digest FROM pictures WHERE coalesce(tournament_id, match_id)`;
  return hasPictures(sqlite) ? digestsFrom(sqlite, query) : [];
}

export function absentDigests(sqlite: Database): string[] {
  const query = 'SELECT digest FROM picture_files WHERE bytes IS NULL';
  return hasPictures(sqlite) ? digestsFrom(sqlite, query) : [];
}

export function hasPictures(sqlite: Database): boolean {
  const finds = (query: string): boolean => sqlite.prepare(query).get() !== undefined;
  return (
    finds(`SELECT 1 FROM sqlite_schema WHERE name = 'picture_files'`) &&
    finds('SELECT digest FROM picture_files')
  );
}

const OWNERLESS = 'FROM pictures WHERE tournament_id IS NULL AND match_id IS NULL';
const UNUSED = `FROM picture_files
  WHERE NOT EXISTS (SELECT 1 FROM pictures WHERE pictures.digest = picture_files.digest)`;

export function hasUnusedPictures(sqlite: Database): boolean {
  return [OWNERLESS, UNUSED].some((rows) => sqlite.prepare(`SELECT digest ${rows}`).get());
}

/** Only while no step can be undone, which might bring one back. */
export function dropUnusedPictures(sqlite: Database): void {
  sqlite.exec(`DELETE ${OWNERLESS}; DELETE ${UNUSED}`);
}

function digestsFrom(sqlite: Database, query: string): string[] {
  return sqlite.prepare<[], string>(query).pluck().all();
}
