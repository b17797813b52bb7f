import type { Statement } from 'better-sqlite3';
import { getTableColumns, getTableName, type Column } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Club } from '#club/club';
import { chunks } from '#engine/lists';
import { required } from '#engine/refusal';

const ROWS_PER_STATEMENT = 256;

/**
 * Inserts by the hundred thousand. Drizzle would build each statement afresh, which takes far
 * longer than running it; here its tables still give the types and the encoding of values.
 */
export class BulkWriter {
  private readonly statements = new Map<string, Statement>();

  private readonly encodings = new Map<Column, Map<string, unknown>>();

  constructor(private readonly club: Club) {}

  /** All rows must have the same keys. Gives the first row's id; the others follow it in order. */
  insert<Table extends SQLiteTable>(table: Table, rows: readonly Table['$inferInsert'][]): number {
    const columnsByKey: Record<string, Column> = getTableColumns(table);
    const keys = Object.keys(rows[0] ?? {});
    const columns = keys.map((key) => ({ key, column: required(columnsByKey[key]) }));
    let lastId = 0;

    for (const chunk of chunks<Record<string, unknown>>(rows, ROWS_PER_STATEMENT)) {
      const values: unknown[] = [];
      for (const row of chunk) {
        for (const { key, column } of columns) {
          const value = row[key] ?? null;
          values.push(value === null ? null : this.encoded(column, value));
        }
      }
      const statement = this.statement(getTableName(table), keys, chunk.length);
      lastId = Number(statement.run(values).lastInsertRowid);
    }
    return lastId - rows.length + 1;
  }

  /** JSON is checked as it is written, which for one value need not be done twice. */
  private encoded(column: Column, value: unknown): unknown {
    if (typeof value !== 'object') return column.mapToDriverValue(value);
    const known = this.encodings.get(column) ?? new Map<string, unknown>();
    const text = JSON.stringify(value);
    if (!known.has(text))
      this.encodings.set(column, known.set(text, column.mapToDriverValue(value)));
    return known.get(text);
  }

  private statement(table: string, keys: readonly string[], rowCount: number): Statement {
    const shape = `${table} ${keys.join()} ${rowCount}`;
    const prepared = this.statements.get(shape);
    if (prepared) return prepared;

    const names = keys.map((key) => `"${toSnakeCase(key)}"`).join();
    const tuples = Array<string>(rowCount).fill(`(${keys.map(() => '?').join()})`);
    const sql = `INSERT INTO "${table}" (${names}) VALUES ${tuples.join()}`;
    const statement = this.club.db.$client.prepare(sql);
    this.statements.set(shape, statement);
    return statement;
  }
}
