import { index, integer, sqliteTable } from 'drizzle-orm/sqlite-core';
import { people } from './club';
import { id, json, owned } from './columns';
import { entrants, tournaments } from './tournaments';

/** Who has won a prize for a place is worked out from the results. Only a named winner is a fact. */
export const prizes = sqliteTable(
  'prizes',
  {
    id: id(),
    tournamentId: integer()
      .notNull()
      .references(() => tournaments.id, owned),
    terms: json('prize').notNull(),
    /** The named winner is an entrant or one person, never both. */
    entrantId: integer().references(() => entrants.id, { onDelete: 'set null' }),
    personId: integer().references(() => people.id, { onDelete: 'set null' }),
  },
  (table) => [
    index('prizes_by_tournament').on(table.tournamentId),
    index('prizes_by_entrant').on(table.entrantId),
    index('prizes_by_person').on(table.personId),
  ],
);
