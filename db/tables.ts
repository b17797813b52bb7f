// The schema as data, for whatever must treat every table alike.
import { getTableColumns, getTableName, is } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import { getTableConfig, SQLiteCustomColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { required } from '#engine/refusal';
import { DRIZZLE_TABLES, isReadable } from './unreadable-values';

export interface ColumnShape {
  readonly name: string;
  readonly isRequired: boolean;
  /** The table that it refers to, and what becomes of the row when that one's is deleted. */
  readonly parent?: string;
  readonly onDelete?: string;
  /** Only a column of JSON has this. */
  readonly isReadable?: (stored: string) => boolean;
}

export interface TableShape {
  readonly name: string;
  readonly columns: readonly ColumnShape[];
  /** The first reference with which it is deleted, a required one before any other. */
  readonly owner: ColumnShape | undefined;
}

export const TABLES: readonly TableShape[] = DRIZZLE_TABLES.map(shapeOf);

export function tableNamed(name: string): TableShape {
  return required(TABLES.find((table) => table.name === name));
}

function shapeOf(table: SQLiteTable): TableShape {
  const { foreignKeys } = getTableConfig(table);
  const columns = Object.values(getTableColumns(table)).map((column): ColumnShape => {
    const key = foreignKeys.find((each) => each.reference().columns[0]?.name === column.name);
    return {
      name: toSnakeCase(column.name),
      isRequired: column.notNull,
      parent: key && getTableName(key.reference().foreignTable),
      onDelete: key?.onDelete,
      isReadable: is(column, SQLiteCustomColumn) ? (text) => isReadable(column, text) : undefined,
    };
  });
  const owners = columns.filter(({ onDelete }) => onDelete === 'cascade');
  const owner = owners.find(({ isRequired }) => isRequired) ?? owners[0];
  return { name: getTableName(table), columns, owner };
}
