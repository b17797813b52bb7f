// A member's page, apart from the rating.
import { and, desc, eq } from 'drizzle-orm';
import { statementOf } from '#db/prepared';
import { honours, honourWinners } from '#db/schema/seasons';
import type { Total } from '#engine/league/table';
import { shownPoints } from '#engine/league/vocabulary';
import type { Club } from '../club';
import { personLabels, type PersonLabel } from '../members/labels';
import { personById, type Person } from '../members/people';
import { competitorLabels } from '../seasons/competitor-labels';
import { IS_ON_THE_ROLL } from '../seasons/honours';
import { listSeasons, seasonById, type SeasonHeading, type SeasonRef } from '../seasons/lookup';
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
  /** The pair or the team, in a season that ranks those. */
  readonly side?: string;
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
    coalesce(field_size, (SELECT count(*) FROM cached_places WHERE tournament_id = tournaments.id))
      AS entrants
  FROM entrant_people JOIN cached_places USING (entrant_id)
  JOIN tournaments ON tournaments.id = tournament_id
  WHERE person_id = ? AND finished GROUP BY tournaments.id ORDER BY date DESC, tournaments.id DESC`;

const ENTERED = `
  SELECT tournament_id FROM entrant_people JOIN entrants ON entrants.id = entrant_id
  WHERE person_id = ?`;

type Placing = Total & Pick<SeasonResult, 'nights' | 'side'>;
type FrozenResult = Placing & SeasonRef;

const FIGURES = 'season_id AS seasonId, rank, hundredths, json_array_length(results) AS nights';
const FROZEN = `
  SELECT ${FIGURES} FROM frozen_rows WHERE person_id = :personId
  UNION ALL
  SELECT ${FIGURES} FROM frozen_side_people JOIN frozen_sides ON frozen_sides.id = side_id
  WHERE person_id = :personId`;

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
    .groupBy(honours.id)
    .orderBy(desc(honours.year))
    .all();
}

function seasonResultsOf(club: Club, personId: number): SeasonResult[] {
  const sqlite = club.db.$client;
  const frozen = statementOf<[object], FrozenResult>(sqlite, FROZEN).all({ personId });
  const entered = new Set(statementOf<[number], number>(sqlite, ENTERED).pluck().all(personId));
  const labelOf = competitorLabels(club);

  // A rank needs the whole table, which is not worked out for someone who has no part in it.
  const hasPartIn = ({ id: seasonId, closedOn }: SeasonHeading): boolean =>
    closedOn
      ? frozen.some((row) => row.seasonId === seasonId)
      : nightsOf(club, { seasonId }).some(({ tournamentId }) => entered.has(tournamentId));
  const rowsIn = ({ id, closedOn, ranks }: SeasonHeading): Placing[] => {
    if (closedOn && ranks === 'members') return frozen.filter(({ seasonId }) => seasonId === id);
    return standingsOf(club, seasonById(club, id))
      .table.filter(({ contender }) => contender.personIds.includes(personId))
      .map(({ contender, rank, hundredths }) => ({
        rank,
        hundredths,
        nights: contender.results.length,
        side: ranks === 'members' ? undefined : labelOf(contender).name,
      }));
  };

  return listSeasons(club)
    .filter(hasPartIn)
    .flatMap((season) =>
      rowsIn(season).map(({ rank, hundredths, nights, side }) => ({
        seasonId: season.id,
        name: season.name,
        isClosed: season.closedOn !== null,
        rank,
        points: shownPoints(hundredths),
        nights,
        ...(side && { side }),
      })),
    );
}
