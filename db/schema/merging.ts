// What was brought in from other copies of the club, so that the next merge goes on from there.
// The ids here are no foreign keys: they are of another file, or outlive what they stood for.
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { flag, id, owned } from './columns';

export const merges = sqliteTable('merges', {
  id: id(),
  /** The merge's own entry in this file's log. */
  change: integer().notNull(),
  /** The last entry of the other file's log; 0 where it had none. */
  otherChange: integer().notNull(),
  otherStamp: text().notNull(),
  /** The other file's card play, which the log leaves out. */
  otherMoves: integer().notNull(),
});

/** Entries of other files' logs that have been taken in, or decided against. */
export const mergedChanges = sqliteTable(
  'merged_changes',
  {
    id: id(),
    mergeId: integer()
      .notNull()
      .references(() => merges.id, owned),
    stamp: text().notNull(),
  },
  (table) => [index('merged_changes_by_merge').on(table.mergeId)],
);

/** Which row of this file a row of the other one is. */
export const mergedRows = sqliteTable(
  'merged_rows',
  {
    id: id(),
    mergeId: integer()
      .notNull()
      .references(() => merges.id, owned),
    kind: text().notNull(),
    otherId: integer().notNull(),
    /** Null for what was kept out. */
    ownId: integer(),
    /** A person's second entry there, where another row is paired with them too. */
    isDouble: flag(),
  },
  (table) => [index('merged_rows_by_merge').on(table.mergeId, table.kind)],
);
