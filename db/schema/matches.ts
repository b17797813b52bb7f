import { isNotNull } from 'drizzle-orm';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { MatchKind } from '#engine/tournament/vocabulary';
import type { BotLevel } from '#engine/vocabulary';
import { people } from './club';
import { flag, id, json, owned } from './columns';
import { entrants, rounds, tournaments } from './tournaments';

/** A friendly has no tournament or round, and rules and a length of its own. */
export const matches = sqliteTable(
  'matches',
  {
    id: id(),
    tournamentId: integer().references(() => tournaments.id, owned),
    roundId: integer().references(() => rounds.id, owned),
    /** Its order within the round. */
    position: integer().notNull().default(0),
    kind: text().$type<MatchKind>().notNull().default('contest'),
    /** Overrides the round's date, which overrides the tournament's. */
    date: text(),
    /** The date for which a postponed fixture was first set. */
    postponedFrom: text(),
    /** The physical table; null while the match waits for one. */
    table: integer(),
    group: integer(),
    /** Its name in a bracket, by which later matches refer to it. */
    slot: text(),
    /** It cannot end level. */
    mustDecide: flag(),
    rules: json('rules'),
    /** Overrides the round's length, which overrides the tournament's. */
    length: json('length'),
  },
  (table) => [
    index('matches_by_tournament').on(table.tournamentId, table.date),
    index('matches_by_round').on(table.roundId),
  ],
);

export const sides = sqliteTable(
  'sides',
  {
    id: id(),
    matchId: integer()
      .notNull()
      .references(() => matches.id, owned),
    /** From 0: the sheet's column. */
    position: integer().notNull(),
    /** Null in a friendly, and in a bracket's slot that is still undecided. */
    entrantId: integer().references(() => entrants.id),
    /** The second entrant of a side under drawn partners. */
    partnerId: integer().references(() => entrants.id),
    /** A friendly side's own name. */
    name: text(),
    source: json('slotSource'),
    forfeited: flag(),
    /** The forfeit follows from a withdrawal, so a return may lift it. */
    withdrawn: flag(),
    /** The side forfeited by withdrawing from a match that was under way, which a return resumes. */
    abandoned: flag(),
  },
  (table) => [
    index('sides_by_match').on(table.matchId),
    index('sides_by_entrant').on(table.entrantId),
    index('sides_by_partner').on(table.partnerId),
    index('named_sides').on(table.name).where(isNotNull(table.name)),
  ],
);

/** Who sat on a side: a person, a bot, or with neither, someone unnamed. */
export const players = sqliteTable(
  'players',
  {
    id: id(),
    sideId: integer()
      .notNull()
      .references(() => sides.id, owned),
    position: integer().notNull(),
    personId: integer().references(() => people.id),
    bot: text().$type<BotLevel>(),
  },
  (table) => [
    index('players_by_side').on(table.sideId),
    index('players_by_person').on(table.personId),
  ],
);
