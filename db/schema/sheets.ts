import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Measure } from '#engine/vocabulary';
import { id, owned, uncheckedJson } from './columns';
import { matches, sides } from './matches';

/** A match has no game until something is written on its sheet. */
export const games = sqliteTable(
  'games',
  {
    id: id(),
    matchId: integer()
      .notNull()
      .references(() => matches.id, owned),
    number: integer().notNull(),
    /** A seat. */
    firstDealer: integer().notNull().default(0),
    /** A `GameEnding`, or null where the deals say it all. */
    ending: uncheckedJson(),
  },
  (table) => [index('games_by_match').on(table.matchId)],
);

export const deals = sqliteTable(
  'deals',
  {
    id: id(),
    gameId: integer()
      .notNull()
      .references(() => games.id, owned),
    number: integer().notNull(),
    /** A `DealEntry`. */
    entry: uncheckedJson().notNull(),
  },
  (table) => [index('deals_by_game').on(table.gameId)],
);

export type MatchState = 'blank' | 'playing' | 'finished' | 'damaged';

export const cachedMatches = sqliteTable(
  'cached_matches',
  {
    matchId: integer()
      .primaryKey()
      .references(() => matches.id, owned),
    state: text().$type<MatchState>().notNull(),
    measure: text().$type<Measure>().notNull(),
    /** The match's own, or else its round's or its tournament's. */
    date: text(),
  },
  (table) => [
    index('cached_matches_by_state').on(table.state),
    index('cached_matches_by_date').on(table.date),
  ],
);

export const cachedSides = sqliteTable('cached_sides', {
  sideId: integer()
    .primaryKey()
    .references(() => sides.id, owned),
  /** 1 for the winner, equal where level; null until the match is finished. */
  place: integer(),
  /** Over all its games; null where only the winner is known, or nothing yet. */
  score: integer(),
  /** In the game being played, or else the last one. */
  runningScore: integer(),
  gamesWon: integer().notNull(),
  declarations: integer().notNull().default(0),
  whitewashes: integer().notNull().default(0),
});
