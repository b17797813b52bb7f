import { customType, integer } from 'drizzle-orm/sqlite-core';
import { refuse, required } from '#engine/refusal';
import { readJson, writeJson, type JsonName, type JsonValue } from '../json';

/** Ids are never reused, so the log of changes and a redo can rely on them. */
export const id = () => integer().primaryKey({ autoIncrement: true });

export const flag = () => integer({ mode: 'boolean' }).notNull().default(false);

/** For a reference to the row that this one is part of, and is deleted with. */
export const owned = { onDelete: 'cascade' } as const;

/** Reading a damaged value is refused. */
export const json = <Name extends JsonName>(name: Name) =>
  customType<{ data: JsonValue<Name>; driverData: string }>({
    dataType: () => 'text',
    toDriver: (value) => writeJson(name, value),
    fromDriver: (text) => readJson(name, text) ?? refuse('file.damaged-row'),
  })();

/** A damaged value reads as undefined, so that its reader can say which it is and keep the rest. */
export const mendableJson = <Name extends JsonName>(name: Name) =>
  customType<{ data: JsonValue<Name> | undefined; driverData: string }>({
    dataType: () => 'text',
    toDriver: (value) => writeJson(name, required(value)),
    fromDriver: (text) => readJson(name, text),
  })();
