// What the secretary knows of a person. None of it is shown in the hall or printed with results,
// and all of it goes when the person is erased.
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { people } from './club';
import { id, owned } from './columns';

/** Its dates are `YYYY-MM-DD`, or a year alone. */
export const memberDetails = sqliteTable('member_details', {
  id: id(),
  personId: integer()
    .notNull()
    .references(() => people.id, owned)
    .unique(),
  cardNumber: text(),
  phone: text(),
  email: text(),
  bornOn: text(),
  /** Only a record. From when nights count as a member's is `people.joinedOn`. */
  memberSince: text(),
});

/** A year for which someone has paid. */
export const dues = sqliteTable(
  'dues',
  {
    id: id(),
    personId: integer()
      .notNull()
      .references(() => people.id, owned),
    year: integer().notNull(),
    /** Null where the amount was not noted. */
    cents: integer(),
  },
  (table) => [uniqueIndex('dues_by_person').on(table.personId, table.year)],
);

/** How someone was written before a renaming or a merge. Imports know them by it still. */
export const formerNames = sqliteTable(
  'former_names',
  {
    id: id(),
    personId: integer()
      .notNull()
      .references(() => people.id, owned),
    name: text().notNull(),
  },
  (table) => [index('former_names_by_person').on(table.personId)],
);
