import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { SelectionKind } from '#engine/tournament/entry-vocabulary';
import { people } from './club';
import { flag, id, owned } from './columns';
import { seasons } from './seasons';
import { entrants, tournaments } from './tournaments';

const outlived = { onDelete: 'set null' } as const;

/** A tournament or a season from which another tournament has taken entrants, and which of them. */
export const entrySources = sqliteTable(
  'entry_sources',
  {
    id: id(),
    tournamentId: integer()
      .notNull()
      .references(() => tournaments.id, owned),
    fromTournamentId: integer().references(() => tournaments.id, owned),
    fromSeasonId: integer().references(() => seasons.id, owned),
    /** Heats taken together share a pot, in which all the winners are seeded before any second. */
    pot: integer().notNull(),
    kind: text().$type<SelectionKind>().notNull(),
    firstPlace: integer(),
    lastPlace: integer(),
    /** Whoever is level at either end comes too, where otherwise the lot would decide. */
    takesLevel: flag(),
    /** The numbers of the stage and the round whose losers are taken. */
    stage: integer(),
    round: integer(),
  },
  (table) => [
    index('entry_sources_by_tournament').on(table.tournamentId),
    index('entry_sources_by_from_tournament').on(table.fromTournamentId),
    index('entry_sources_by_from_season').on(table.fromSeasonId),
  ],
);

/** Who qualified, as the source stood when they were taken. */
export const qualifications = sqliteTable(
  'qualifications',
  {
    id: id(),
    sourceId: integer()
      .notNull()
      .references(() => entrySources.id, owned),
    /** Null where they have not taken up the place. */
    entrantId: integer().references(() => entrants.id, outlived),
    /** Their entry in the source or, for a season's pair or team, in one of its nights. */
    fromEntrantId: integer().references(() => entrants.id, outlived),
    /** Where one person qualified alone, and may have been given a partner since. */
    personId: integer().references(() => people.id),
    place: integer(),
    /** A correction has since taken the place away, and the organiser has let them play on. */
    lapsed: flag(),
  },
  (table) => [
    index('qualifications_by_source').on(table.sourceId),
    index('qualifications_by_entrant').on(table.entrantId),
    index('qualifications_by_from_entrant').on(table.fromEntrantId),
    index('qualifications_by_person').on(table.personId),
  ],
);
