// Undo as one mechanism: triggers note every row that a transaction changes, and undoing plays
// the notes backwards. The triggers are temporary, so they never enter the club's file.
import { deserialize, serialize } from 'node:v8';
import { deflateSync, inflateSync } from 'node:zlib';
import type { Database, Statement } from 'better-sqlite3';
import { expectRows, MOST_BRIEF_ROWS } from './long-writes';
import { statementOf } from './prepared';

type Value = string | number | null;

/** `before` and `after` are JSON objects. An insert has neither, and a delete only `before`. */
export type RowChange = readonly [
  table: string,
  rowId: number,
  before: string | null,
  after: string | null,
];

/** Very many are kept as bytes, which pass between processes in no time. */
export type RowChanges = readonly RowChange[] | Uint8Array;

export function packed(changes: RowChanges): RowChanges {
  if (changes instanceof Uint8Array || changes.length <= MOST_BRIEF_ROWS) return changes;
  return deflateSync(serialize(changes), { level: 1 });
}

/** Caches are rebuilt rather than undone, the log only grows, and a picture's bytes never change. */
const JOURNALLED_TABLES = `
  SELECT name FROM sqlite_schema
  WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'cached_*'
    AND name NOT IN ('change_log', 'log_names', 'picture_files')`;

const TRIGGERS = `SELECT name FROM sqlite_temp_schema WHERE type = 'trigger' AND name GLOB 'journal_*'`;

export class RowJournal {
  constructor(private readonly sqlite: Database) {
    sqlite.function('expect_rows', (rows: number) => expectRows(sqlite, rows));
    sqlite.exec(`
      CREATE TEMP TABLE row_journal (name TEXT, row INTEGER, before TEXT, after TEXT);
      CREATE TEMP TRIGGER long_journal AFTER INSERT ON row_journal
      WHEN new.rowid = ${MOST_BRIEF_ROWS + 1} BEGIN SELECT expect_rows(new.rowid); END`);
    this.start();
  }

  start(): void {
    for (const table of this.namesFrom(JOURNALLED_TABLES)) this.watch(table);
  }

  /** Inside a transaction, a rollback starts it again. */
  stop(): void {
    for (const name of this.namesFrom(TRIGGERS)) this.sqlite.exec(`DROP TRIGGER temp."${name}"`);
  }

  /** The changes since the last call, oldest first. */
  take(): RowChange[] {
    const changes = this.prepared('SELECT * FROM row_journal ORDER BY rowid').raw().all();
    this.discard();
    return changes as RowChange[];
  }

  discard(): void {
    this.prepared('DELETE FROM row_journal').run();
  }

  /**
   * Reverses `changes` inside the caller's transaction, and gives the changes that would restore
   * them. It gives nothing where the rows have moved on since: the caller must then roll back.
   */
  reverse(kept: RowChanges): RowChange[] | undefined {
    const isPacked = kept instanceof Uint8Array;
    expectRows(this.sqlite, isPacked ? Infinity : kept.length);
    const changes: readonly RowChange[] = isPacked ? deserialize(inflateSync(kept)) : kept;
    this.sqlite.pragma('defer_foreign_keys = ON');
    if (!changes.toReversed().every((change) => this.reverseOne(change))) return undefined;

    // More changes than were asked for means that a delete took newer rows with it.
    const reversal = this.take();
    return reversal.length === changes.length ? reversal : undefined;
  }

  private reverseOne([table, rowId, before, after]: RowChange): boolean {
    if (before === null) {
      this.prepared(`DELETE FROM "${table}" WHERE rowid = ?`).run(rowId);
      return true;
    }
    const old: Record<string, Value> = JSON.parse(before);
    if (after === null) return this.reinsert(table, old);
    return this.restore(table, rowId, old, JSON.parse(after));
  }

  private reinsert(table: string, row: Record<string, Value>): boolean {
    const columns = Object.keys(row);
    const names = columns.map((column) => `"${column}"`).join();
    const marks = columns.map(() => '?').join();
    const insert = this.prepared(`INSERT OR IGNORE INTO "${table}" (${names}) VALUES (${marks})`);
    return insert.run(Object.values(row)).changes === 1;
  }

  /** Only the columns that changed are put back, and only if they still hold what was written. */
  private restore(
    table: string,
    rowId: number,
    old: Record<string, Value>,
    written: Record<string, Value>,
  ): boolean {
    const columns = Object.keys(old).filter((column) => old[column] !== written[column]);
    const settings = columns.map((column) => `"${column}" = ?`).join();
    const guards = columns.map((column) => `"${column}" IS ?`).join(' AND ');
    const update = this.prepared(`UPDATE "${table}" SET ${settings} WHERE ${guards} AND rowid = ?`);
    const values = [old, written].flatMap((row) => columns.map((column) => row[column]));
    return update.run(...values, rowId).changes === 1;
  }

  private watch(table: string): void {
    const columns = this.sqlite.pragma(`table_info("${table}")`) as { name: string }[];
    const image = (row: 'old' | 'new'): string =>
      `json_object(${columns.map(({ name }) => `'${name}', ${row}."${name}"`).join()})`;

    // A cascade notes the children before their parent, so a reversal brings the parent back first.
    this.sqlite.exec(`
      CREATE TEMP TRIGGER "journal_insert_${table}" AFTER INSERT ON "${table}" BEGIN
        INSERT INTO row_journal VALUES ('${table}', new.rowid, NULL, NULL);
      END;
      CREATE TEMP TRIGGER "journal_update_${table}" AFTER UPDATE ON "${table}"
      WHEN ${image('old')} <> ${image('new')} BEGIN
        INSERT INTO row_journal VALUES ('${table}', new.rowid, ${image('old')}, ${image('new')});
      END;
      CREATE TEMP TRIGGER "journal_delete_${table}" AFTER DELETE ON "${table}" BEGIN
        INSERT INTO row_journal VALUES ('${table}', old.rowid, ${image('old')}, NULL);
      END;`);
  }

  private namesFrom(query: string): string[] {
    return this.sqlite.prepare<[], string>(query).pluck().all();
  }

  private prepared(sql: string): Statement {
    return statementOf(this.sqlite, sql);
  }
}
