import { sql, type SQL } from 'drizzle-orm';
import { readJson } from '#db/json';
import { statementOf } from '#db/prepared';
import type { MatchState } from '#db/schema/sheets';
import type { Rules } from '#engine/games/rules';
import { required, type Message } from '#engine/refusal';
import type { Measure } from '#engine/vocabulary';
import { translatorFor } from '#language/translator';
import type { Club } from '../club';
import { lineUpOf, type SheetSide } from '../sheets/line-up';
import type { SheetHeading } from '../sheets/sheet';
import { readRoundName } from '../tournaments/round-names';
import {
  allOf,
  anyOf,
  givesMoreRows,
  hitsOf,
  isOnOrAfter,
  pageOf,
  tournamentsOfSeason,
  type ArchiveFilter,
  type Page,
  type WordHits,
} from './filter';

/** The partner and the rival are those of `personId`. */
export interface MatchFilter extends ArchiveFilter {
  readonly partnerId?: number;
  readonly rivalId?: number;
}

interface Outcome {
  readonly place: number | null;
  /** Over all its games; null where only the winner is known. */
  readonly score: number | null;
}

export interface ArchivedMatch extends Omit<SheetHeading, 'table'> {
  readonly matchId: number;
  readonly roundName: Message | null;
  /** Null where they are damaged. */
  readonly rules: Rules | null;
  readonly measure: Measure;
  readonly state: MatchState;
  readonly sides: readonly (SheetSide & Outcome)[];
}

type Row = Pick<ArchivedMatch, 'matchId' | 'date' | 'state' | 'measure' | 'round'> & {
  readonly tournamentId: number | null;
  readonly name: string;
  readonly rules: string;
};

/** Past this many, a word is so common that reading by date fills a page sooner than listing. */
const MOST_LISTED = 12_000;

const OUTCOMES = `
  SELECT place, score FROM sides JOIN cached_sides ON side_id = sides.id
  WHERE match_id = ? ORDER BY position`;

/** Every match with something on its sheet, and every friendly. The latest first. */
export function findMatches(
  club: Club,
  filter: MatchFilter,
  language = translatorFor('en'),
): Page<ArchivedMatch> {
  const { personId, seasonId, game, from, to } = filter;
  const where = allOf([
    sql`matches.kind = 'contest' AND (+state <> 'blank' OR tournament_id IS NULL)`,
    from && isOnOrAfter(sql`cached.date`, from),
    to && sql`cached.date <= ${to}`,
    game && sql`cached.game = ${game}`,
    seasonId !== undefined &&
      sql`cached.match_id IN (
        SELECT id FROM matches WHERE tournament_id IN ${tournamentsOfSeason(club, seasonId)})`,
    personId !== undefined && sql`cached.match_id IN (${matchesOf(personId, filter)})`,
    ...hitsOf(club, language, filter.text).map((hits) =>
      anyOf([
        hits.dates && sql`cached.date GLOB ${hits.dates}`,
        hits.rounds && sql`cached.match_id IN (SELECT id FROM (${hits.rounds}))`,
        holding(club, hits),
      ]),
    ),
  ]);

  // CROSS JOIN makes SQLite start from the cache, whose index gives the order.
  const query = sql`
    SELECT cached.match_id AS matchId, cached.date, state, measure, rounds.number AS round,
      tournament_id AS tournamentId, tournaments.name,
      coalesce(matches.rules, tournaments.rules) AS rules
    FROM cached_matches AS cached CROSS JOIN matches ON matches.id = cached.match_id
    LEFT JOIN rounds ON rounds.id = round_id
    LEFT JOIN tournaments ON tournaments.id = tournament_id
    WHERE ${where} ORDER BY cached.date DESC, cached.match_id DESC`;
  const { rows, hasMore } = pageOf<Row>(club, query, filter);
  return { rows: rows.map((row) => describe(club, row)), hasMore };
}

function matchesOf(personId: number, { partnerId, rivalId }: MatchFilter): SQL {
  const seated = (other: number): SQL => sql`
    SELECT 1 FROM sides AS theirs JOIN players ON side_id = theirs.id
    WHERE theirs.match_id = own.match_id AND +person_id = ${other}`;
  const where = allOf([
    sql`person_id = ${personId}`,
    partnerId !== undefined && sql`EXISTS (${seated(partnerId)} AND theirs.id = own.id)`,
    rivalId !== undefined && sql`EXISTS (${seated(rivalId)} AND theirs.id <> own.id)`,
  ]);
  return sql`SELECT match_id FROM players JOIN sides AS own ON own.id = side_id WHERE ${where}`;
}

function holding(club: Club, { people, tournaments, teams, sides }: WordHits): SQL {
  const ofTournaments = sql`SELECT id FROM matches WHERE tournament_id IN ${tournaments}`;
  const mentions = sql`${ofTournaments} UNION ALL SELECT 1 FROM players WHERE person_id IN ${people}`;
  if (!givesMoreRows(club, mentions, MOST_LISTED)) {
    return sql`cached.match_id IN (${ofTournaments}
      UNION ALL SELECT match_id FROM sides WHERE id IN ${sides}
      UNION ALL SELECT match_id FROM sides WHERE entrant_id IN ${teams}
      UNION ALL SELECT match_id FROM players JOIN sides ON sides.id = side_id
        WHERE person_id IN ${people})`;
  }

  // The plus signs keep SQLite from starting with the long lists.
  return sql`
    +tournament_id IN ${tournaments} OR EXISTS (
      SELECT 1 FROM sides LEFT JOIN players ON side_id = sides.id
      WHERE sides.match_id = matches.id
        AND (+sides.id IN ${sides} OR +entrant_id IN ${teams} OR +person_id IN ${people}))`;
}

function describe(club: Club, { tournamentId, name, rules, ...row }: Row): ArchivedMatch {
  const outcomes = statementOf<[number], Outcome>(club.db.$client, OUTCOMES).all(row.matchId);
  return {
    ...row,
    roundName: readRoundName(club, row.matchId).roundName,
    tournament: tournamentId === null ? null : { id: tournamentId, name },
    rules: readJson('rules', rules) ?? null,
    sides: lineUpOf(club, row.matchId).map((side, at) => ({ ...side, ...required(outcomes[at]) })),
  };
}
