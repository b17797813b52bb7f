import type { Database, Statement } from 'better-sqlite3';
import type { Column } from 'drizzle-orm';
import type { Db } from './connection';

/** Drizzle takes longer to build a query than SQLite to run it, so a frequent one is kept. */
export function preparedOnce<Query>(prepare: (db: Db) => Query): (db: Db) => Query {
  const prepared = new WeakMap<Db, Query>();
  return (db) => {
    const query = prepared.get(db) ?? prepare(db);
    prepared.set(db, query);
    return query;
  };
}

const statements = new WeakMap<Database, Map<string, Statement>>();

/** The same for plain SQL. A statement stays `raw` or `pluck`, so one text is read in one way. */
export function statementOf<Params extends unknown[], Row = unknown>(
  sqlite: Database,
  query: string,
): Statement<Params, Row> {
  const known = statements.get(sqlite) ?? new Map<string, Statement>();
  const statement = known.get(query) ?? sqlite.prepare(query);
  statements.set(sqlite, known.set(query, statement));
  return statement as Statement<Params, Row>;
}

interface RowQuery<Row> {
  all(params: Record<string, unknown>): Row[];
}

interface DrizzleQuery<Row> extends RowQuery<Row> {
  values(params: Record<string, unknown>): unknown[][];
}

/**
 * For a query of many rows, whose selection is flat. Drizzle works out how to decode a value
 * again in every row, which takes longer than reading it; here that is done once a column.
 */
export function preparedRows<Selection extends Record<string, Column>, Row>(
  selection: Selection,
  prepare: (db: Db, selection: Selection) => DrizzleQuery<Row>,
): (db: Db) => RowQuery<Row> {
  const columns = Object.entries(selection).map(([key, column], index) => ({ key, column, index }));
  // Copies of one object share its shape, which keeps them quick to fill and to read.
  const blank: Record<string, unknown> = Object.fromEntries(columns.map(({ key }) => [key, null]));
  const decode = (values: unknown[]): Row => {
    const row = { ...blank };
    for (const { key, column, index } of columns) {
      if (values[index] !== null) row[key] = column.mapFromDriverValue(values[index]);
    }
    return row as Row;
  };
  return preparedOnce((db) => {
    const query = prepare(db, selection);
    return { all: (params) => query.values(params).map(decode) };
  });
}
