import { sql, type SQL } from 'drizzle-orm';
import type { GameId } from '#engine/games/rules';
import { searchKey } from '#engine/text';
import type { Club } from '../club';
import { nightsOf } from '../seasons/nights';

export interface ArchiveFilter {
  /** Each word must be in the name of the tournament, of a team or of someone who played. */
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
}

export type Condition = SQL | false | undefined | '';

const MAX_WORDS = 8;

const NAMED = {
  people: `SELECT id, name || ' ' || coalesce(nickname, '') FROM people`,
  tournaments: 'SELECT id, name FROM tournaments',
  teams: 'SELECT id, name FROM entrants WHERE name IS NOT NULL',
  sides: 'SELECT id, name FROM sides WHERE name IS NOT NULL',
};

/** A search runs at every keystroke, over the same names. */
const searchKeys = new Map<string, string>();

function keyOf(name: string): string {
  const key = searchKeys.get(name) ?? searchKey(name);
  searchKeys.set(name, key);
  return key;
}

/** SQLite cannot ignore accents, so names are compared here. */
export function hitsOf(club: Club, text = ''): WordHits[] {
  const words = searchKey(text).split(' ').filter(Boolean).slice(0, MAX_WORDS);
  if (words.length === 0) return [];

  const finderOf = (query: string): ((word: string) => SQL) => {
    const rows = club.db.$client.prepare<[], [number, string]>(query).raw().all();
    return (word) =>
      listOf(rows.filter(([, name]) => keyOf(name).includes(word)).map(([id]) => id));
  };
  const people = finderOf(NAMED.people);
  const tournaments = finderOf(NAMED.tournaments);
  const teams = finderOf(NAMED.teams);
  const sides = finderOf(NAMED.sides);

  return words.map((word) => ({
    people: people(word),
    tournaments: tournaments(word),
    teams: teams(word),
    sides: sides(word),
  }));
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

export function givesMoreRows(club: Club, query: SQL, than: number): boolean {
  return club.db.all(sql`${query} LIMIT 1 OFFSET ${than}`).length > 0;
}

/** Reads one row more than the page holds, to know whether another page follows. */
export function pageOf<Row>(club: Club, query: SQL, { offset, limit }: ArchiveFilter): Page<Row> {
  const rows = club.db.all<Row>(sql`${query} LIMIT ${limit + 1} OFFSET ${offset}`);
  return { rows: rows.slice(0, limit), hasMore: rows.length > limit };
}
