import { index, integer, real, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { TournamentKind } from '#engine/tournament/vocabulary';
import { people } from './club';
import { flag, id, json, owned } from './columns';

export const tournaments = sqliteTable(
  'tournaments',
  {
    id: id(),
    name: text().notNull(),
    /** `YYYY-MM-DD`. One from the past may have its year alone, or no date. */
    date: text(),
    /** A league's matches are dated fixtures, played over months in any order. */
    kind: text().$type<TournamentKind>().notNull(),
    origin: text().$type<'app' | 'import'>().notNull(),
    rules: json('rules').notNull(),
    length: json('length').notNull(),
    standingsRules: json('standingsRules').notNull(),
    /** Until the organiser orders the tie-breaks, they follow the choice of format. */
    ownTiebreaks: flag(),
    /** Its format was chosen, not proposed. The next tournament takes that over. */
    ownPlan: flag(),
    /** A league's rounds start from its date, and follow this. */
    calendar: json('calendar'),
    /** People to an entrant. */
    entrantSize: integer().notNull(),
    /** Squads, home clubs and categories; null where there are none. */
    entryRules: json('entryRules'),
    drawSeed: integer().notNull(),
    /** Tables in the hall; null where there are enough for everyone. */
    tableCount: integer(),
    minutesPerGame: integer(),
    /** The time that the club has, on which the proposed format depends. */
    minutesAvailable: integer(),
    /** Whether the first draw follows the entrants' seeds rather than chance. */
    seeded: flag(),
    feeCents: integer().notNull().default(0),
    /** The fee is for each person of an entry. */
    feePerHead: flag(),
    /** Put into the purse by the club or a sponsor. */
    addedCents: integer().notNull().default(0),
    /** Null where it is the club's. Set on a finished tournament when the club changes its own. */
    currency: text(),
    finished: flag(),
    /** How many took part, where only the first places are known. */
    fieldSize: integer(),
  },
  (table) => [index('tournaments_by_date').on(table.date)],
);

/** A tournament that has not started may have none: it then follows the proposed format. */
export const stages = sqliteTable(
  'stages',
  {
    id: id(),
    tournamentId: integer()
      .notNull()
      .references(() => tournaments.id, owned),
    number: integer().notNull(),
    format: json('format').notNull(),
    /** How many go on to the next stage; null in the last, and where everyone does. */
    qualifiers: integer(),
    /** Its table starts from the results of the stage before. */
    carried: flag(),
    /** Of a bracket's rounds and matches that have dropped out of it, and may come back. */
    shelvedLengths: json('shelvedLengths'),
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
    homeClub: text(),
    /** By name; null for none. */
    categories: json('categories'),
    fixedTable: integer(),
    /** Byes and excused rounds agreed beforehand. */
    arranged: json('arranged'),
    withdrawn: flag(),
    /** Drawn on entry, for the tie-break of that name: the higher goes first. */
    lot: integer().notNull().default(0),
    /** Declared to share first place, whatever the results say. */
    jointWinner: flag(),
    /** In a tournament known only by its final order, which has no stages. Shared where level. */
    finalPlace: integer(),
    /** The points written beside that place, if any. */
    finalPoints: real(),
  },
  (table) => [index('entrants_by_tournament').on(table.tournamentId)],
);

/** The present line-up or, for a squad, its roster. Who sat at each match is kept with that match. */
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
    /** For a place in a bracket bought by paying again: the slot of the match that was lost. */
    beatenIn: text(),
    /** For a qualifier: the seed that the table gave it at the draw, before any hat or swap. */
    earnedSeed: integer(),
    /** Had withdrawn when the next stage was drawn from this one. */
    passedOver: flag(),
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
    length: json('length'),
    /** Replaces the tournament's seed in a round that was paired again. */
    drawSeed: integer(),
  },
  (table) => [uniqueIndex('rounds_in_order').on(table.stageId, table.number)],
);

/** The latest is the one being played. Leagues and imported tournaments have none. */
export const evenings = sqliteTable(
  'evenings',
  {
    id: id(),
    tournamentId: integer()
      .notNull()
      .references(() => tournaments.id, owned),
    date: text().notNull(),
  },
  (table) => [index('evenings_by_tournament').on(table.tournamentId)],
);

export const checkIns = sqliteTable(
  'check_ins',
  {
    id: id(),
    eveningId: integer()
      .notNull()
      .references(() => evenings.id, owned),
    entrantId: integer()
      .notNull()
      .references(() => entrants.id, owned),
  },
  (table) => [
    uniqueIndex('check_ins_by_evening').on(table.eveningId, table.entrantId),
    index('check_ins_by_entrant').on(table.entrantId),
  ],
);

export const payments = sqliteTable(
  'payments',
  {
    id: id(),
    entrantId: integer()
      .notNull()
      .references(() => entrants.id, owned),
    kind: text().$type<'entry' | 're-entry'>().notNull(),
    /** Whose money it is, once teams were formed or split after it was taken. */
    personId: integer().references(() => people.id),
    cents: integer().notNull(),
    /** The evening on which it was taken. */
    date: text(),
  },
  (table) => [
    index('payments_by_entrant').on(table.entrantId),
    index('payments_by_person').on(table.personId),
  ],
);

/** Table points taken away in one stage's standings. */
export const penalties = sqliteTable(
  'penalties',
  {
    id: id(),
    stageId: integer()
      .notNull()
      .references(() => stages.id, owned),
    entrantId: integer()
      .notNull()
      .references(() => entrants.id, owned),
    points: integer().notNull(),
    note: text().notNull(),
  },
  (table) => [
    index('penalties_by_stage').on(table.stageId),
    index('penalties_by_entrant').on(table.entrantId),
  ],
);

/** Each entrant's place in a finished tournament. */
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

/** What the club's records count of a finished tournament, in ids and numbers alone. */
export const cachedNights = sqliteTable('cached_nights', {
  tournamentId: integer()
    .primaryKey()
    .references(() => tournaments.id, owned),
  figures: text().notNull(),
});
