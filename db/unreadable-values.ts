import { getTableColumns, is, isNotNull, sql } from 'drizzle-orm';
import { SQLiteCustomColumn, SQLiteTable, type SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { Refusal } from '#engine/refusal';
import type { Db } from './connection';

const SCHEMA = import.meta.glob<Record<string, unknown>>('./schema/*.ts', { eager: true });

/** Counts the values of all JSON columns that their schemas do not admit. */
export function countUnreadableValues(db: Db): number {
  const tables = Object.values(SCHEMA)
    .flatMap((module) => Object.values(module))
    .filter((value) => is(value, SQLiteTable));

  let total = 0;
  for (const table of tables) {
    for (const column of Object.values(getTableColumns(table))) {
      if (!is(column, SQLiteCustomColumn)) continue;
      const values = db
        .select({ stored: sql<string>`${column}`, rows: sql<number>`count(*)` })
        .from(table)
        .where(isNotNull(column))
        .groupBy(column)
        .all();
      for (const { stored, rows } of values) if (!isReadable(column, stored)) total += rows;
    }
  }
  return total;
}

function isReadable(column: SQLiteColumn, stored: string): boolean {
  try {
    return column.mapFromDriverValue(stored) !== undefined;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
