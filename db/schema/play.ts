import { integer, sqliteTable, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { id, json, owned, mendableJson } from './columns';
import { games } from './sheets';

/** A game of a sheet that is played at the card table. */
export const playedGames = sqliteTable(
  'played_games',
  {
    id: id(),
    gameId: integer()
      .notNull()
      .references(() => games.id, owned),
    rules: json('playedRules').notNull(),
    draw: json('dealerDraw').notNull(),
    /** Grows with every deal, move and take-back, so that a stale move is known. */
    version: integer().notNull().default(0),
  },
  (table) => [uniqueIndex('played_games_by_game').on(table.gameId)],
);

export const playedDeals = sqliteTable(
  'played_deals',
  {
    id: id(),
    playedGameId: integer()
      .notNull()
      .references(() => playedGames.id, owned),
    number: integer().notNull(),
    /** The cards and the moves, as a match record writes a deal. */
    record: mendableJson('recordedDeal').notNull(),
    /** Seats that have kept silent since the last move written. */
    silences: integer().notNull().default(0),
  },
  (table) => [uniqueIndex('played_deals_in_order').on(table.playedGameId, table.number)],
);
