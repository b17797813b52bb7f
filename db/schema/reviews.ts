// What the master made of each person's play. It is slow to work out, so
// it is kept; but it follows from the deals alone, and is made again wherever it is missing.
import { index, integer, real, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { MistakeKind } from '#engine/game/mistakes';
import { flag, id, owned } from './columns';
import { playedDeals } from './play';

export const cachedReviews = sqliteTable(
  'cached_reviews',
  {
    id: id(),
    playedDealId: integer()
      .notNull()
      .references(() => playedDeals.id, owned),
    seat: integer().notNull(),
    /** The deal as it was reviewed. Once a take-back or a merge changes that, the row is ignored. */
    record: text().notNull(),
    /** What its mistakes cost: thirds, or in Truco hundredths of the chance of winning. */
    lost: real().notNull(),
  },
  (table) => [uniqueIndex('cached_reviews_by_seat').on(table.playedDealId, table.seat)],
);

export const cachedMistakes = sqliteTable(
  'cached_mistakes',
  {
    id: id(),
    reviewId: integer()
      .notNull()
      .references(() => cachedReviews.id, owned),
    /** Its place among the deal's moves, from 0. */
    move: integer().notNull(),
    kind: text().$type<MistakeKind>().notNull(),
    /** One move was clearly better than every other. */
    isPuzzle: flag(),
  },
  (table) => [index('cached_mistakes_by_review').on(table.reviewId)],
);
