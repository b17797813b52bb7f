import fs from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { using } from './connection';
import { withTemporaryFile } from './disk';

const OWN_SCHEMA = `
  SELECT type, name, sql FROM source.sqlite_schema
  WHERE sql IS NOT NULL AND name NOT GLOB 'sqlite_*' ORDER BY type <> 'table'`;

interface SchemaEntry {
  readonly type: string;
  readonly name: string;
  readonly sql: string;
}

/**
 * Writes all of a club but its pictures' bytes, which it never reads, into the empty file `draft`.
 * Every row keeps its rowid. A commit to `source` waits until it is done.
 */
export function writeLeanCopy(source: string, draft: string): void {
  using(new Sqlite(draft, { fileMustExist: true }), (sqlite) => {
    for (const setting of ['foreign_keys', 'trusted_schema', 'synchronous']) {
      sqlite.pragma(`${setting} = OFF`);
    }
    sqlite.pragma('journal_mode = MEMORY');
    sqlite.prepare('ATTACH ? AS source').run(source);

    sqlite.transaction(() => {
      const schema = sqlite.prepare<[], SchemaEntry>(OWN_SCHEMA).all();
      for (const { sql } of schema) sqlite.prepare(sql).run();
      for (const { type, name } of schema) if (type === 'table') copyRows(sqlite, name);
      sqlite.exec(`
        DELETE FROM main.sqlite_sequence;
        INSERT INTO main.sqlite_sequence SELECT * FROM source.sqlite_sequence`);
      for (const field of ['application_id', 'user_version']) {
        sqlite.pragma(`main.${field} = ${sqlite.pragma(`source.${field}`, { simple: true })}`);
      }
    })();
  });
}

/** The same, as the bytes of a file. */
export function leanImageOf(source: string): Buffer {
  return withTemporaryFile((copy) => {
    fs.writeFileSync(copy, '');
    writeLeanCopy(source, copy);
    return fs.readFileSync(copy);
  });
}

function copyRows(sqlite: Database, table: string): void {
  const all = columnsOf(sqlite, table);
  const keys = all.filter(({ pk }) => pk > 0);
  const [to, from] = [`main.${quoted(table)}`, `source.${quoted(table)}`];
  if (keys.length === 1 && keys[0]?.type === 'INTEGER') {
    // In this form SQLite copies the rows and their indexes without decoding them.
    sqlite.exec(`INSERT INTO ${to} SELECT * FROM ${from}`);
    return;
  }
  const kept = table === 'picture_files' ? keys : all;
  const names = ['rowid', ...kept.map(({ name }) => quoted(name))].join();
  sqlite.exec(`INSERT INTO ${to} (${names}) SELECT ${names} FROM ${from}`);
}

interface Column {
  readonly name: string;
  readonly type: string;
  readonly pk: number;
}

export function columnsOf(sqlite: Database, table: string): Column[] {
  return sqlite.prepare<[string], Column>(`SELECT * FROM pragma_table_info(?, 'main')`).all(table);
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
