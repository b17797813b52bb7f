import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { GameId } from '#engine/games/rules';
import type { SeasonRanks } from '#engine/league/vocabulary';
import { people } from './club';
import { flag, id, json, owned } from './columns';
import { tournaments } from './tournaments';

export const seasons = sqliteTable('seasons', {
  id: id(),
  name: text().notNull(),
  /** Null for a season of both Tresette and Truco. */
  game: text().$type<GameId>(),
  firstDate: text().notNull(),
  lastDate: text().notNull(),
  /** Every tournament of its game between its dates counts, unless it is taken out. */
  gathers: flag(),
  scheme: json('scheme').notNull(),
  closedOn: text(),
  frozenNights: json('frozenNights'),
  ranks: text().$type<SeasonRanks>().notNull().default('members'),
  /** It came from a spreadsheet: its nights are no tournaments, and its totals are as written. */
  asWritten: flag(),
});

/** A tournament's weight in a season, where it was chosen by hand or fixed by closing. */
export const seasonWeights = sqliteTable(
  'season_weights',
  {
    id: id(),
    seasonId: integer()
      .notNull()
      .references(() => seasons.id, owned),
    tournamentId: integer()
      .notNull()
      .references(() => tournaments.id, owned),
    /** A percentage; 0 takes the tournament out. */
    weight: integer().notNull(),
  },
  (table) => [
    uniqueIndex('season_weights_by_season').on(table.seasonId, table.tournamentId),
    index('season_weights_by_tournament').on(table.tournamentId),
  ],
);

/** A closed season's table. After a merge one person may have two rows. */
export const frozenRows = sqliteTable(
  'frozen_rows',
  {
    id: id(),
    seasonId: integer()
      .notNull()
      .references(() => seasons.id, owned),
    personId: integer()
      .notNull()
      .references(() => people.id),
    rank: integer().notNull(),
    /** Rounded; the results are not. */
    hundredths: integer().notNull(),
    results: json('nightResults').notNull(),
  },
  (table) => [
    index('frozen_rows_by_season').on(table.seasonId),
    index('frozen_rows_by_person').on(table.personId),
  ],
);

/** The same, for a season of pairs or teams. */
export const frozenSides = sqliteTable(
  'frozen_sides',
  {
    id: id(),
    seasonId: integer()
      .notNull()
      .references(() => seasons.id, owned),
    /** A team's name. A pair goes by its people's. */
    name: text(),
    rank: integer().notNull(),
    hundredths: integer().notNull(),
    results: json('nightResults').notNull(),
  },
  (table) => [index('frozen_sides_by_season').on(table.seasonId)],
);

export const frozenSidePeople = sqliteTable(
  'frozen_side_people',
  {
    id: id(),
    sideId: integer()
      .notNull()
      .references(() => frozenSides.id, owned),
    personId: integer()
      .notNull()
      .references(() => people.id),
    position: integer().notNull(),
  },
  (table) => [
    index('frozen_side_people_by_side').on(table.sideId),
    index('frozen_side_people_by_person').on(table.personId),
  ],
);

/** A line of the roll of honour: a year typed in, or a season's, which waits while it is reopened. */
export const honours = sqliteTable('honours', {
  id: id(),
  seasonId: integer()
    .unique()
    .references(() => seasons.id, owned),
  year: integer().notNull(),
  title: text().notNull(),
  /** While its season is reopened: what had been corrected by hand, which closing keeps. */
  corrected: json('honourParts'),
});

/** A person, or only the name of someone from before the club's file. */
export const honourWinners = sqliteTable(
  'honour_winners',
  {
    id: id(),
    honourId: integer()
      .notNull()
      .references(() => honours.id, owned),
    personId: integer().references(() => people.id),
    name: text(),
    /** Where pairs or teams won: which of them, from 0. */
    side: integer(),
    /** The name is that side's own, and no person's. */
    isTeam: flag(),
  },
  (table) => [
    index('honour_winners_by_honour').on(table.honourId),
    index('honour_winners_by_person').on(table.personId),
  ],
);
