import { sql, type SQL } from 'drizzle-orm';
import { readJson } from '#db/json';
import { statementOf } from '#db/prepared';
import type { Rules } from '#engine/games/rules';
import type { TournamentKind } from '#engine/tournament/vocabulary';
import { translatorFor } from '#language/translator';
import type { Club } from '../club';
import { lastDayOf } from '../date-sql';
import { subjectNames } from '../history/subjects';
import type { TournamentRow } from '../tournaments/stored';
import { TOURNAMENT_GAME } from '../games/rules';
import {
  allOf,
  anyOf,
  givesMoreRows,
  hitsOf,
  listOf,
  pageOf,
  tournamentsOfSeason,
  type ArchiveFilter,
  type Page,
} from './filter';

export interface ArchivedTournament {
  readonly id: number;
  readonly name: string;
  readonly date: string | null;
  readonly kind: TournamentKind;
  readonly origin: TournamentRow['origin'];
  /** Null where they are damaged. */
  readonly rules: Rules | null;
  readonly finished: boolean;
  readonly entrants: number;
  readonly winners: readonly string[];
}

type Row = Pick<ArchivedTournament, 'id' | 'name' | 'date' | 'kind' | 'origin'> & {
  readonly rules: string;
  readonly finished: number;
  readonly fieldSize: number | null;
};

const MOST_LISTED = 4000;

/** The latest first. */
export function findTournaments(
  club: Club,
  filter: ArchiveFilter,
  language = translatorFor('en'),
): Page<ArchivedTournament> {
  const { personId, seasonId, game, from, to } = filter;
  const where = allOf([
    from && sql`${sql.raw(lastDayOf('date'))} >= ${from} OR ${LAST_DATE} >= ${from}`,
    to && sql`date <= ${to}`,
    game && sql`${sql.raw(TOURNAMENT_GAME)} = ${game}`,
    seasonId !== undefined && sql`id IN ${tournamentsOfSeason(club, seasonId)}`,
    personId !== undefined &&
      sql`id IN (${enteredBy(listOf([personId]))} UNION ${playedBy(personId)})`,
    ...hitsOf(club, language, filter.text).map(({ tournaments, teams, people, rounds, dates }) =>
      anyOf([
        sql`id IN ${tournaments}`,
        dates && sql`date GLOB ${dates} OR ${LAST_DATE} GLOB ${dates}`,
        rounds && sql`id IN (SELECT tournament_id FROM (${rounds}))`,
        sql`id IN (SELECT tournament_id FROM entrants WHERE id IN ${teams})`,
        hasEntrantAmong(club, people),
      ]),
    ),
  ]);

  const query = sql`
    SELECT id, name, date, kind, origin, rules, finished, field_size AS fieldSize FROM tournaments
    WHERE ${where} ORDER BY date DESC, id DESC`;
  const { rows, hasMore } = pageOf<Row>(club, query, filter);
  return { rows: rows.map((row) => describe(club, row)), hasMore };
}

/** A league, or a tournament of several evenings, goes on after its own date. */
const LAST_DATE = sql`(
  SELECT max(date) FROM (
    SELECT date FROM evenings WHERE tournament_id = tournaments.id
    UNION ALL
    SELECT cached_matches.date FROM matches JOIN cached_matches ON match_id = matches.id
    WHERE tournaments.kind = 'league' AND tournament_id = tournaments.id))`;

/** Where many entries fit, reading by date fills a page sooner than listing them all. */
function hasEntrantAmong(club: Club, people: SQL): SQL {
  const entries = sql`SELECT 1 FROM entrant_people WHERE person_id IN ${people}`;
  if (!givesMoreRows(club, entries, MOST_LISTED)) return sql`id IN (${enteredBy(people)})`;
  return sql`EXISTS (
    SELECT 1 FROM entrants CROSS JOIN entrant_people ON entrant_id = entrants.id
    WHERE tournament_id = tournaments.id AND +person_id IN ${people})`;
}

function enteredBy(people: SQL): SQL {
  return sql`
    SELECT tournament_id FROM entrant_people JOIN entrants ON entrants.id = entrant_id
    WHERE person_id IN ${people}`;
}

/** Someone who was substituted is no longer in the line-up. */
function playedBy(personId: number): SQL {
  return sql`
    SELECT tournament_id FROM players
    JOIN sides ON sides.id = side_id JOIN matches ON matches.id = match_id
    WHERE person_id = ${personId}`;
}

function describe(club: Club, { fieldSize, ...row }: Row): ArchivedTournament {
  const numbers = (query: string): number[] =>
    statementOf<[number], number>(club.db.$client, query).pluck().all(row.id);
  const [entrants = 0] = numbers('SELECT count(*) FROM entrants WHERE tournament_id = ?');
  const first = 'SELECT entrant_id FROM cached_places WHERE tournament_id = ? AND place = 1';
  const winners = row.finished ? numbers(first) : [];

  return {
    ...row,
    rules: readJson('rules', row.rules) ?? null,
    finished: row.finished === 1,
    entrants: fieldSize ?? entrants,
    winners: winners.flatMap((entrant) => subjectNames(club, { entrant }).entrant ?? []),
  };
}
