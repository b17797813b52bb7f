import { sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { TournamentKind } from '#engine/tournament/vocabulary';
import { id, mendableJson } from './columns';

/** A tournament takes a copy, so nothing refers to these. */
export const regulations = sqliteTable('regulations', {
  id: id(),
  name: text().notNull(),
  kind: text().$type<TournamentKind>().notNull(),
  settings: mendableJson('regulation').notNull(),
});
