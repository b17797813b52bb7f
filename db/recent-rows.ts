// A file that is too large to be held in memory outlives a mishap in another way: the rows written
// since its last backup are held, and that backup with those rows is the file again.
import type { Database } from 'better-sqlite3';
import { columnsOf, quoted } from './lean-copy';
import type { Mark } from './lineage';
import { statementOf } from './prepared';

/** One command that writes more than this is covered by a backup instead. */
const MOST_AT_ONCE = { rows: 50_000, bytes: 128 * 2 ** 20 };
/** Past this, a backup is worth its time for the memory that it frees. */
const HEAVY_BYTES = 32 * 2 ** 20;
const USUAL_ROW_BYTES = 200;

const TABLES = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`;

interface RowRef {
  readonly table: string;
  readonly rowId: number;
}

interface Row extends RowRef {
  /** Nothing for a row that was deleted. */
  readonly values: unknown[] | undefined;
  readonly bytes: number;
}

export interface Written {
  readonly rows: readonly Row[];
  readonly sequences: readonly unknown[][];
}

export class RecentRows {
  private readonly touched = new Map<string, RowRef>();
  /** Each with the count of writes at its last. */
  private readonly rows = new Map<string, Row & { readonly serial: number }>();
  private sequences: Written['sequences'] = [];
  /** Each state that the rows lead on from, with the write that reached it. */
  private readonly marks = new Map<string, number>();
  private serial = 0;
  private backedUp = '';
  private dataVersion: unknown;
  private isFollowing = false;

  constructor(
    private readonly sqlite: Database,
    private readonly mostAtOnce = MOST_AT_ONCE,
  ) {}

  /** Whether the last backup and these rows make the whole file. */
  get isCovered(): boolean {
    return this.marks.has(this.backedUp);
  }

  get isHeavy(): boolean {
    return this.rows.values().reduce((sum, { bytes }) => sum + bytes, 0) > HEAVY_BYTES;
  }

  /** Call it before each transaction that is to be held. */
  follow(): void {
    this.touched.clear();
    if (this.isFollowing) return;
    const { sqlite, touched } = this;
    const tables = sqlite.prepare<[], string>(TABLES).pluck().all();
    sqlite.function('touch_row', (index: number, rowId: number) => {
      if (touched.size > this.mostAtOnce.rows) return;
      const row = { table: tables[index] ?? '', rowId };
      touched.set(keyOfRow(row), row);
    });
    const events = { INSERT: ['new'], UPDATE: ['old', 'new'], DELETE: ['old'] };
    for (const [index, table] of tables.entries()) {
      for (const [event, rows] of Object.entries(events)) {
        sqlite.exec(`
          CREATE TEMP TRIGGER IF NOT EXISTS recent_${event}_${index}
          AFTER ${event} ON ${quoted(table)}
          BEGIN SELECT ${rows.map((row) => `touch_row(${index}, ${row}.rowid)`).join()}; END`);
      }
    }
    this.isFollowing = true;
  }

  /** Call it just before the commit. Gives nothing where the transaction cannot be held. */
  read(): Written | undefined {
    const { sqlite, touched } = this;
    if (!this.isFollowing || touched.size > this.mostAtOnce.rows) return undefined;
    const rows: Row[] = [];
    let room = this.mostAtOnce.bytes;
    for (const { table, rowId } of touched.values()) {
      const query = `SELECT * FROM ${quoted(table)} WHERE rowid = ? /* held */`;
      const values = statementOf<[number], unknown[]>(sqlite, query).raw().get(rowId);
      const bytes = USUAL_ROW_BYTES + (values?.find(Buffer.isBuffer)?.length ?? 0);
      if ((room -= bytes) < 0) return undefined;
      rows.push({ table, rowId, values, bytes });
    }
    const sequences = statementOf<[], unknown[]>(sqlite, 'SELECT name, seq FROM sqlite_sequence');
    return { rows, sequences: sequences.raw().all() };
  }

  /** Call it after the commit, with what `read` gave. */
  confirm(written: Written | undefined): void {
    this.touched.clear();
    if (!written) return this.forgetAll();
    const serial = ++this.serial;
    for (const row of written.rows) this.rows.set(keyOfRow(row), { ...row, serial });
    this.sequences = written.sequences;
  }

  /** The file has come to `mark`, by these rows or by another program's write. */
  reach(mark: Mark, isByLentWrite = false): void {
    const known = this.dataVersion;
    this.dataVersion = statementOf(this.sqlite, 'PRAGMA data_version').pluck().get();
    if (this.dataVersion !== known && !isByLentWrite) this.forgetAll();
    if (!this.leadOnFrom(mark)) this.marks.set(keyOfMark(mark), this.serial);
  }

  /** What a backup holds need be held no longer. */
  noteBackup(mark: Mark): void {
    const covered = this.marks.get(keyOfMark(mark));
    if (covered === undefined) return;
    this.backedUp = keyOfMark(mark);
    for (const [key, serial] of this.marks) if (serial < covered) this.marks.delete(key);
    for (const [key, { serial }] of this.rows) if (serial <= covered) this.rows.delete(key);
  }

  leadOnFrom(mark: Mark): boolean {
    return this.marks.has(keyOfMark(mark));
  }

  /** Brings up to date a copy that they lead on from. */
  writeInto(copy: Database): void {
    copy.pragma('foreign_keys = OFF');
    copy.pragma('secure_delete = ON');
    copy.transaction(() => {
      for (const [table, rows] of Map.groupBy(this.rows.values(), (row) => row.table)) {
        const columns = ['rowid', ...columnsOf(copy, table).map(({ name }) => quoted(name))];
        const remove = copy.prepare(`DELETE FROM ${quoted(table)} WHERE rowid = ?`);
        const insert = copy.prepare(
          `REPLACE INTO ${quoted(table)} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`,
        );
        for (const { rowId } of rows) remove.run(rowId);
        for (const { rowId, values } of rows) if (values) insert.run(rowId, ...values);
      }
      if (this.sequences.length > 0) copy.exec('DELETE FROM sqlite_sequence');
      const count = copy.prepare('INSERT INTO sqlite_sequence VALUES (?, CAST(? AS INTEGER))');
      for (const sequence of this.sequences) count.run(...sequence);
    })();
  }

  private forgetAll(): void {
    this.rows.clear();
    this.marks.clear();
    this.sequences = [];
    this.backedUp = '';
  }
}

function keyOfRow({ table, rowId }: RowRef): string {
  return `${table} ${rowId}`;
}

function keyOfMark({ uid, change, at, moves }: Mark): string {
  return `${uid} ${change} ${at} ${moves}`;
}
