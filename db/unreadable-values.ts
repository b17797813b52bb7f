import { getTableColumns, getTableName, is, isNotNull, sql } from 'drizzle-orm';
import { SQLiteCustomColumn, SQLiteTable, type SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { sum } from '#engine/lists';
import { Refusal } from '#engine/refusal';
import type { Db } from './connection';

const SCHEMA = import.meta.glob<Record<string, unknown>>('./schema/*.ts', { eager: true });

export const DRIZZLE_TABLES = Object.values(SCHEMA)
  .flatMap((module) => Object.values(module))
  .filter((value) => is(value, SQLiteTable));

/** Counts the JSON values that their schemas do not admit, by `table.column`. */
export function countUnreadableValues(db: Db): Map<string, number> {
  const counts = new Map<string, number>();
  for (const table of DRIZZLE_TABLES) {
    for (const column of Object.values(getTableColumns(table))) {
      if (!is(column, SQLiteCustomColumn)) continue;
      const values = db
        .select({ stored: sql<string>`${column}`, rows: sql<number>`count(*)` })
        .from(table)
        .where(isNotNull(column))
        .groupBy(column)
        .all();
      const count = sum(values.map(({ stored, rows }) => (isReadable(column, stored) ? 0 : rows)));
      if (count > 0) counts.set(`${getTableName(table)}.${column.name}`, count);
    }
  }
  return counts;
}

export function isReadable(column: SQLiteColumn, stored: string): boolean {
  try {
    return column.mapFromDriverValue(stored) !== undefined;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
