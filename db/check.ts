import fs from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { refuse } from '#engine/refusal';
import { readFormatVersion, using } from './connection';
import { withTemporaryFile } from './disk';
import { holds, markOf, type Mark } from './lineage';
import { MIGRATIONS, refuseNewerFormat } from './migrate';

/** What a club file holds, in a line. */
export interface FileSummary {
  readonly uid: string;
  readonly name: string;
  readonly members: number;
  readonly tournaments: number;
  readonly matches: number;
  readonly latestTournament: string | null;
  readonly mark: Mark;
}

/** Also read from files that are not migrated yet: it may use only what every format has. */
const SUMMARY = `
  SELECT uid, name,
    (SELECT count(*) FROM people WHERE status = 'member') AS members,
    (SELECT count(*) FROM tournaments) AS tournaments,
    (SELECT count(*) FROM cached_matches JOIN matches ON matches.id = match_id
      WHERE state = 'finished' AND matches.kind = 'contest') AS matches,
    (SELECT name FROM tournaments ORDER BY date DESC, id DESC LIMIT 1) AS latestTournament
  FROM club`;

/** Reads every page of the file, and changes nothing. A fault is refused with its cause. */
export function checkFile(file: string): FileSummary {
  return readWithoutWriting(file, (sqlite) => {
    if (sqlite.pragma('integrity_check(1)', { simple: true }) !== 'ok') refuse('file.damaged');
    if (sqlite.prepare('SELECT 1 FROM pragma_foreign_key_check').get()) refuse('file.damaged');
    return summaryOf(sqlite);
  });
}

export function summaryOf(sqlite: Database): FileSummary {
  const counts = sqlite.prepare<[], Omit<FileSummary, 'mark'>>(SUMMARY).get();
  return { ...(counts ?? refuse('file.damaged')), mark: markOf(sqlite) };
}

export function fileHolds(file: string, mark: Mark, test = holds): boolean {
  return readWithoutWriting(file, (sqlite) => test(sqlite, mark));
}

export function readWithoutWriting<T>(file: string, read: (sqlite: Database) => T): T {
  refuseNewerFormat(readFormatVersion(file), MIGRATIONS);
  if (!fs.existsSync(`${file}-journal`)) return using(new Sqlite(file, { readonly: true }), read);

  // A write was cut off. Rolling it back changes the file, so that is done to a copy.
  return withTemporaryFile((copy) => {
    fs.copyFileSync(file, copy);
    fs.copyFileSync(`${file}-journal`, `${copy}-journal`);
    return using(new Sqlite(copy), read);
  });
}
