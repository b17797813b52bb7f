import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { GameId } from '#engine/games/rules';
import type { Measure } from '#engine/vocabulary';
import { id, mendableJson, owned } from './columns';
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
    /** Null where the deals say it all. */
    ending: mendableJson('ending'),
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
    entry: mendableJson('entry').notNull(),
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
    /** Null where its rules are damaged. */
    game: text().$type<GameId>(),
    measure: text().$type<Measure>().notNull(),
    /** The match's own, or else its round's or its tournament's. */
    date: text(),
    /** The number of the game being played, or else the last one. */
    currentGame: integer().notNull().default(1),
  },
  (table) => [
    index('cached_matches_by_state').on(table.state),
    index('cached_matches_by_date').on(table.date),
    index('cached_matches_by_game').on(table.game, table.date),
  ],
);

export const cachedSides = sqliteTable('cached_sides', {
  sideId: integer()
    .primaryKey()
    .references(() => sides.id, owned),
  /** 1 for the winner, equal where level; null until the match is finished. */
  place: integer(),
  /** Over its games that are in the unit of the first; null where only the winner is known, or nothing yet. */
  score: integer(),
  /** In the game being played, or else the last one. */
  runningScore: integer(),
  gamesWon: integer().notNull(),
  declarations: integer().notNull().default(0),
  whitewashes: integer().notNull().default(0),
});
