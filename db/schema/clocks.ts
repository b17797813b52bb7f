import { integer, sqliteTable } from 'drizzle-orm/sqlite-core';
import { id, owned } from './columns';
import { tournaments } from './tournaments';

/** The round's clock. With neither `endsAt` nor `pausedMs` it is waiting to be started. */
export const clocks = sqliteTable('clocks', {
  id: id(),
  tournamentId: integer()
    .notNull()
    .unique()
    .references(() => tournaments.id, owned),
  minutes: integer().notNull(),
  /** Milliseconds since 1970, so that it goes on running while the app is closed. */
  endsAt: integer(),
  /** What was left when it was paused. */
  pausedMs: integer(),
});
