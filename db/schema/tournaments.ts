import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { StageFormat, StandingsRules } from '#engine/tournament/vocabulary';
import type { MatchLength, Rules } from '#engine/vocabulary';
import { people } from './club';
import { flag, id, json } from './columns';

const owned = { onDelete: 'cascade' } as const;

export const tournaments = sqliteTable(
  'tournaments',
  {
    id: id(),
    name: text().notNull(),
    /** `YYYY-MM-DD`, like every date. Imported results may have none. */
    date: text(),
    /** A league's matches are dated fixtures, played over months in any order. */
    kind: text().$type<'evening' | 'league'>().notNull(),
    origin: text().$type<'app' | 'import'>().notNull(),
    rules: json().$type<Rules>().notNull(),
    length: json().$type<MatchLength>().notNull(),
    standingsRules: json().$type<StandingsRules>().notNull(),
    /** People to an entrant. */
    entrantSize: integer().notNull(),
    drawSeed: integer().notNull(),
    /** Tables in the hall; null where there are enough for everyone. */
    tableCount: integer(),
    minutesPerGame: integer(),
    feeCents: integer().notNull().default(0),
    finished: flag(),
  },
  (table) => [index('tournaments_by_date').on(table.date)],
);

export const stages = sqliteTable(
  'stages',
  {
    id: id(),
    tournamentId: integer()
      .notNull()
      .references(() => tournaments.id, owned),
    number: integer().notNull(),
    format: json().$type<StageFormat>().notNull(),
    /** How many go on to the next stage; null in the last. */
    qualifiers: integer(),
  },
  (table) => [uniqueIndex('stages_in_order').on(table.tournamentId, table.number)],
);

export const entrants = sqliteTable(
  'entrants',
  {
    id: id(),
    tournamentId: integer()
      .notNull()
      .references(() => tournaments.id, owned),
    /** A team name; without one, an entrant goes by its people's names. */
    name: text(),
    seed: integer().notNull(),
    fixedTable: integer(),
    withdrawn: flag(),
  },
  (table) => [index('entrants_by_tournament').on(table.tournamentId)],
);

/** The present line-up. Who sat at each match is kept with that match. */
export const entrantPeople = sqliteTable(
  'entrant_people',
  {
    id: id(),
    entrantId: integer()
      .notNull()
      .references(() => entrants.id, owned),
    personId: integer()
      .notNull()
      .references(() => people.id),
    position: integer().notNull(),
  },
  (table) => [
    index('entrant_people_by_entrant').on(table.entrantId),
    index('entrant_people_by_person').on(table.personId),
  ],
);

/** Who takes part in a stage: groups and qualifiers are facts, not derived. */
export const stageEntrants = sqliteTable(
  'stage_entrants',
  {
    id: id(),
    stageId: integer()
      .notNull()
      .references(() => stages.id, owned),
    entrantId: integer()
      .notNull()
      .references(() => entrants.id, owned),
    seed: integer().notNull(),
    group: integer(),
  },
  (table) => [
    index('stage_entrants_by_stage').on(table.stageId),
    index('stage_entrants_by_entrant').on(table.entrantId),
  ],
);

export const rounds = sqliteTable(
  'rounds',
  {
    id: id(),
    stageId: integer()
      .notNull()
      .references(() => stages.id, owned),
    number: integer().notNull(),
    date: text(),
    /** Overrides the tournament's. */
    length: json().$type<MatchLength>(),
  },
  (table) => [uniqueIndex('rounds_in_order').on(table.stageId, table.number)],
);

/** Each entrant's place in the whole tournament as it now stands. */
export const cachedPlaces = sqliteTable(
  'cached_places',
  {
    entrantId: integer()
      .primaryKey()
      .references(() => entrants.id, owned),
    tournamentId: integer().notNull(),
    place: integer().notNull(),
  },
  (table) => [index('cached_places_by_tournament').on(table.tournamentId, table.place)],
);
