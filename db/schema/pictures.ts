import { isNull } from 'drizzle-orm';
import { blob, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { flag, id, owned } from './columns';
import { matches } from './matches';
import { tournaments } from './tournaments';

/**
 * A JPEG, under the SHA-256 of its bytes. Undo leaves it alone, so one that no picture shows any
 * longer stays until the club is next opened.
 */
export const pictureFiles = sqliteTable(
  'picture_files',
  {
    digest: text().primaryKey(),
    /** Null in a backup, since the backups share their pictures. */
    bytes: blob({ mode: 'buffer' }),
  },
  (table) => [index('absent_picture_files').on(table.digest).where(isNull(table.bytes))],
);

/** A photograph or a scanned page. That of a tournament's sheet outlives the sheet. */
export const pictures = sqliteTable(
  'pictures',
  {
    id: id(),
    /** Null for a friendly's. */
    tournamentId: integer().references(() => tournaments.id, owned),
    matchId: integer().references(() => matches.id, { onDelete: 'set null' }),
    digest: text()
      .notNull()
      .references(() => pictureFiles.digest),
    /** In pixels, before it is turned. */
    width: integer().notNull(),
    height: integer().notNull(),
    /** Quarter turns clockwise, from 0 to 3. */
    turns: integer().notNull().default(0),
    caption: text().notNull().default(''),
    inYearbook: flag(),
  },
  (table) => [
    index('pictures_by_tournament').on(table.tournamentId),
    index('pictures_by_match').on(table.matchId),
    index('pictures_by_digest').on(table.digest),
  ],
);
