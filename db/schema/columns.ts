import { customType, integer } from 'drizzle-orm/sqlite-core';
import { refuse } from '#engine/refusal';

/** Ids are never reused, so the log of changes and a redo can rely on them. */
export const id = () => integer().primaryKey({ autoIncrement: true });

export const flag = () => integer({ mode: 'boolean' }).notNull().default(false);

/** For a reference to the row that this one is part of, and is deleted with. */
export const owned = { onDelete: 'cascade' } as const;

/** JSON that only Circolo writes. Reading a damaged value is refused. */
export const json = customType<{ data: unknown; driverData: string }>({
  dataType: () => 'text',
  toDriver: (value) => JSON.stringify(value),
  fromDriver: (text) => {
    const value = parseOrUndefined(text);
    return value === undefined ? refuse('file.damaged-row') : value;
  },
});

/** JSON that its reader validates. A damaged value reads as undefined and spoils no other row. */
export const uncheckedJson = customType<{ data: unknown; driverData: string }>({
  dataType: () => 'text',
  toDriver: (value) => JSON.stringify(value),
  fromDriver: parseOrUndefined,
});

function parseOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
