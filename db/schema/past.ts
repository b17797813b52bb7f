import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { id, owned } from './columns';
import { tournaments } from './tournaments';

/** A tournament from the past that was typed or corrected by hand, so that no file holds all of it. */
export const corrections = sqliteTable('corrections', {
  id: id(),
  tournamentId: integer()
    .notNull()
    .unique()
    .references(() => tournaments.id, owned),
  /** What its file knows it by, whatever it is called now. */
  importedName: text().notNull(),
  importedDate: text(),
  /** The instant of the first correction. The log of changes has them all. */
  since: text().notNull(),
});
