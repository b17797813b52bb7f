import { sql, type SQL } from 'drizzle-orm';
import type { GameId } from '#engine/games/rules';
import { range } from '#engine/lists';
import { searchKey } from '#engine/text';
import type { Translator } from '#language/translator';
import type { Club } from '../club';
import { anyWrite, remembered } from '../remembered';
import { nightsOf } from '../seasons/nights';
import { roundFinder } from './rounds';

export interface ArchiveFilter {
  /** Each word must be a year or a month, or in the name of a tournament, round, team or player. */
  readonly text?: string;
  readonly personId?: number;
  readonly seasonId?: number;
  readonly game?: GameId;
  readonly from?: string;
  readonly to?: string;
  readonly offset: number;
  readonly limit: number;
}

export interface Page<Row> {
  readonly rows: readonly Row[];
  readonly hasMore: boolean;
}

/** The rows whose names hold one word, each as a list for `IN`. */
export interface WordHits {
  readonly people: SQL;
  readonly tournaments: SQL;
  readonly teams: SQL;
  readonly sides: SQL;
  /** A query for the `id` and `tournament_id` of the matches that a bracket calls so. */
  readonly rounds: SQL | undefined;
  /** A `GLOB` pattern, where the word is a year or a month. */
  readonly dates: string | undefined;
}

export type Condition = SQL | false | undefined | '';

const MAX_WORDS = 8;
const MONTHS = 12;

const NAMED = {
  people: `SELECT id, name || ' ' || coalesce(nickname, '') FROM people`,
  tournaments: 'SELECT id, name FROM tournaments',
  teams: 'SELECT id, name FROM entrants WHERE name IS NOT NULL',
  sides: 'SELECT id, name FROM sides WHERE name IS NOT NULL',
};

/** A name's key is slow to make, and outlasts the changes that the finders do not. */
const searchKeys = new Map<string, string>();

function keyOf(name: string): string {
  const key = searchKeys.get(name) ?? searchKey(name);
  searchKeys.set(name, key);
  return key;
}

/** A search runs at every keystroke, over the same names. SQLite cannot ignore their accents. */
const findersOf = remembered(anyWrite, (club) => {
  const finderOf = (query: string): ((word: string) => SQL) => {
    const rows = club.db.$client.prepare<[], [number, string]>(query).raw().all();
    const keyed = rows.map(([id, name]) => ({ id, key: keyOf(name) }));
    return (word) => listOf(keyed.filter(({ key }) => key.includes(word)).map(({ id }) => id));
  };
  return {
    people: finderOf(NAMED.people),
    tournaments: finderOf(NAMED.tournaments),
    teams: finderOf(NAMED.teams),
    sides: finderOf(NAMED.sides),
  };
});

export function hitsOf(club: Club, language: Translator, text = ''): WordHits[] {
  const words = searchKey(text).split(' ').filter(Boolean).slice(0, MAX_WORDS);
  if (words.length === 0) return [];

  const { people, tournaments, teams, sides } = findersOf(club);
  const rounds = roundFinder(club, language);
  return words.map((word) => ({
    people: people(word),
    tournaments: tournaments(word),
    teams: teams(word),
    sides: sides(word),
    rounds: rounds(word),
    dates: datePattern(word, language),
  }));
}

function datePattern(word: string, { language }: Translator): string | undefined {
  if (/^\d{4}$/.test(word)) return `${word}*`;
  const names = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
  const month = range(MONTHS).find((each) => keyOf(names.format(Date.UTC(2000, each))) === word);
  return month === undefined ? undefined : `*-${String(month + 1).padStart(2, '0')}-*`;
}

/** A date that is a year alone may be any day of that year. */
export function isOnOrAfter(date: SQL, day: string): SQL {
  const year = day.slice(0, 4);
  return sql`${date} >= ${year} AND (${date} >= ${day} OR ${date} = ${year})`;
}

export function listOf(ids: readonly number[]): SQL {
  return sql`(SELECT value FROM json_each(${JSON.stringify(ids)}))`;
}

export function tournamentsOfSeason(club: Club, seasonId: number): SQL {
  return listOf(nightsOf(club, { seasonId }).map((night) => night.tournamentId));
}

export function allOf(conditions: readonly Condition[]): SQL {
  const given = conditions.flatMap((condition) => (condition ? [sql`(${condition})`] : []));
  return sql.join([sql`1`, ...given], sql` AND `);
}

export function anyOf(conditions: readonly Condition[]): SQL {
  const given = conditions.flatMap((condition) => (condition ? [sql`(${condition})`] : []));
  return sql.join(given, sql` OR `);
}

export function givesMoreRows(club: Club, query: SQL, than: number): boolean {
  return club.db.all(sql`${query} LIMIT 1 OFFSET ${than}`).length > 0;
}

/** Reads one row more than the page holds, to know whether another page follows. */
export function pageOf<Row>(club: Club, query: SQL, { offset, limit }: ArchiveFilter): Page<Row> {
  const rows = club.db.all<Row>(sql`${query} LIMIT ${limit + 1} OFFSET ${offset}`);
  return { rows: rows.slice(0, limit), hasMore: rows.length > limit };
}
