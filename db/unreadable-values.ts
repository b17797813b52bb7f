import { count, getTableColumns, is, sql } from 'drizzle-orm';
import { SQLiteCustomColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Db } from './connection';

const SCHEMA = import.meta.glob<Record<string, unknown>>('./schema/*.ts', { eager: true });

/** Counts the values of all JSON columns that are not JSON. */
export function countUnreadableValues(db: Db): number {
  const tables = Object.values(SCHEMA)
    .flatMap((module) => Object.values(module))
    .filter((value) => is(value, SQLiteTable));

  let total = 0;
  for (const table of tables) {
    for (const column of Object.values(getTableColumns(table))) {
      if (!is(column, SQLiteCustomColumn)) continue;
      const unreadable = sql`NOT json_valid(${column})`;
      total += db.select({ rows: count() }).from(table).where(unreadable).get()?.rows ?? 0;
    }
  }
  return total;
}
