import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Scoring } from '#engine/vocabulary';
import { flag, id, json } from './columns';

export type ClubKind = 'club' | 'example' | 'practice';

/** One row. */
export const clubDetails = sqliteTable('club', {
  id: id(),
  /** Follows the club wherever its file is moved, so that its backups can be found. */
  uid: text().notNull(),
  name: text().notNull(),
  /** The default for new events; each event keeps the rules that it was played under. */
  scoring: text().$type<Scoring>().notNull(),
  kind: text().$type<ClubKind>().notNull(),
  /** An ISO 4217 code. Null until the club chooses one: amounts then have no sign. */
  currency: text(),
  /** For each kind of game that the club has its own house rules for, rules that hold them. */
  houseRules: json('houseRules'),
});

/** A game that the club has defined. Each event keeps a copy of its rules. */
export const ownGames = sqliteTable('own_games', {
  id: id(),
  name: text().notNull(),
  shape: json('ownShape').notNull(),
  retired: flag(),
});

/** A guest is a person outside the roster. An anonymous person has an empty name. */
export type PersonStatus = 'member' | 'retired' | 'guest' | 'anonymous';

export const people = sqliteTable('people', {
  id: id(),
  name: text().notNull(),
  nickname: text(),
  status: text().$type<PersonStatus>().notNull(),
  /** What they played before this day, they played as a guest. Null for a member from the start. */
  joinedOn: text(),
  /** Of someone anonymous: they were a guest until then, and so never a member. */
  wasGuest: flag(),
});

export type ChangeAction = 'done' | 'undone' | 'redone';

/** Only grows, and holds ids rather than names, so that a person can be made anonymous. */
export const changeLog = sqliteTable(
  'change_log',
  {
    id: id(),
    at: text().notNull(),
    action: text().$type<ChangeAction>().notNull(),
    key: text().$type<MessageKey>().notNull(),
    subjects: json('logSubjects').notNull(),
    params: json('logParams').notNull(),
    tournamentId: integer(),
  },
  (table) => [index('change_log_by_tournament').on(table.tournamentId)],
);

/** What each subject of the log was last called, for when it is gone. Undo leaves it alone. */
export const logNames = sqliteTable(
  'log_names',
  {
    kind: text().notNull(),
    subjectId: integer().notNull(),
    name: json('logName').notNull(),
  },
  (table) => [primaryKey({ columns: [table.kind, table.subjectId] })],
);
