// A member's page, apart from the rating.
import { and, desc, eq } from 'drizzle-orm';
import { frozenRows, honours, honourWinners } from '#db/schema/seasons';
import { shownPoints } from '#engine/league/vocabulary';
import type { Club } from '../club';
import { personLabels, type PersonLabel } from '../members/labels';
import { personById, type Person } from '../members/people';
import { IS_ON_THE_ROLL } from '../seasons/honours';
import { listSeasons, seasonById, type SeasonRef } from '../seasons/lookup';
import { nightsOf } from '../seasons/nights';
import { standingsOf } from '../seasons/standings';
import { careerOf, type GameTally, type Tally } from './career';

export interface Title {
  readonly seasonId: number | null;
  readonly year: number;
  readonly title: string;
}

export interface SeasonResult extends SeasonRef {
  readonly name: string;
  readonly isClosed: boolean;
  readonly rank: number;
  readonly points: number;
  readonly nights: number;
}

export interface TournamentResult {
  readonly tournamentId: number;
  readonly name: string;
  readonly date: string | null;
  readonly place: number;
  readonly entrants: number;
}

export interface Companion extends PersonLabel, Readonly<Tally> {}

export interface Profile {
  readonly person: Person;
  readonly titles: readonly Title[];
  readonly seasons: readonly SeasonResult[];
  /** Those that are finished, the latest first. */
  readonly tournaments: readonly TournamentResult[];
  readonly games: readonly GameTally[];
  /** The best first. */
  readonly partners: readonly Companion[];
  /** The most often met first. */
  readonly rivals: readonly Companion[];
}

const TOURNAMENTS = `
  SELECT tournaments.id AS tournamentId, name, date, min(place) AS place,
    (SELECT count(*) FROM cached_places WHERE tournament_id = tournaments.id) AS entrants
  FROM entrant_people JOIN cached_places USING (entrant_id)
  JOIN tournaments ON tournaments.id = tournament_id
  WHERE person_id = ? AND finished GROUP BY tournaments.id ORDER BY date DESC, tournaments.id DESC`;

const ENTERED = `
  SELECT tournament_id FROM entrant_people JOIN entrants ON entrants.id = entrant_id
  WHERE person_id = ?`;

/** Imagined even results added to each partnership, so that one lucky match does not top the list. */
const EVEN_MATCHES = 6;

export function profileOf(club: Club, { personId }: { personId: number }): Profile {
  const person = personById(club, personId);
  const { games, partners, rivals } = careerOf(club, personId);
  const labelOf = personLabels(club);
  const named = (tallies: ReadonlyMap<number, Tally>): Companion[] =>
    [...tallies].map(([id, tally]) => ({ ...labelOf(id), ...tally }));

  return {
    person,
    titles: titlesOf(club, personId),
    seasons: seasonResultsOf(club, personId),
    tournaments: club.db.$client.prepare<[number], TournamentResult>(TOURNAMENTS).all(personId),
    games,
    partners: named(partners).sort((a, b) => success(b) - success(a)),
    rivals: named(rivals).sort((a, b) => b.played - a.played),
  };
}

function success({ played, won, drawn }: Tally): number {
  return (won + (drawn + EVEN_MATCHES) / 2) / (played + EVEN_MATCHES);
}

function titlesOf(club: Club, personId: number): Title[] {
  return club.db
    .select({ seasonId: honours.seasonId, year: honours.year, title: honours.title })
    .from(honourWinners)
    .innerJoin(honours, eq(honours.id, honourWinners.honourId))
    .where(and(eq(honourWinners.personId, personId), IS_ON_THE_ROLL))
    .orderBy(desc(honours.year))
    .all();
}

function seasonResultsOf(club: Club, personId: number): SeasonResult[] {
  const frozen = club.db.select().from(frozenRows).where(eq(frozenRows.personId, personId)).all();
  const entered = new Set(club.db.$client.prepare<[number], number>(ENTERED).pluck().all(personId));

  // A rank needs the whole table, which is not worked out for someone who has no part in it.
  const liveRows = (seasonId: number): Omit<(typeof frozen)[number], 'id' | 'seasonId'>[] => {
    const nights = nightsOf(club, { seasonId });
    if (!nights.some(({ tournamentId }) => entered.has(tournamentId))) return [];
    return standingsOf(club, seasonById(club, seasonId))
      .table.filter(({ contender }) => contender.personId === personId)
      .map(({ contender, rank, hundredths }) => ({ ...contender, rank, hundredths }));
  };

  return listSeasons(club).flatMap(({ id, name, closedOn }) => {
    const rows = closedOn ? frozen.filter(({ seasonId }) => seasonId === id) : liveRows(id);
    return rows.map(({ rank, hundredths, results }) => ({
      seasonId: id,
      name,
      isClosed: closedOn !== null,
      rank,
      points: shownPoints(hundredths),
      nights: results.length,
    }));
  });
}
