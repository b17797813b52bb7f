// Which tournaments count in a season. It follows from their game and date, so that nobody has to
// remember to add one, and a weight chosen by hand overrules that.
import type { Club } from '#club/club';
import { firstDayOf, lastDayOf } from '#club/date-sql';
import { TOURNAMENT_GAME } from '#club/games/rules';
import type { JsonValue } from '#db/json';
import { statementOf } from '#db/prepared';
import { seasonWeights } from '#db/schema/seasons';
import { FULL_WEIGHT } from '#engine/league/vocabulary';
import { FIRST_GAMES } from '#engine/vocabulary';
import type { SeasonRef } from './lookup';

/** A `waiting` one has no result yet; the places of one that is `playing` may still change. */
export type SeasonNight = JsonValue<'frozenNights'>[number];

const BOTH_GAMES = FIRST_GAMES.map((game) => `'${game}'`).join();

/**
 * Every season against every tournament, with its weight there: 0 where it does not count. One that
 * is dated by its year alone is gathered only by a season that holds all of that year.
 */
const WEIGHTS = `
  SELECT seasons.id AS seasonId, tournaments.id AS tournamentId, tournaments.name, date, kind,
    finished, coalesce(season_weights.weight, iif(
      gathers AND closed_on IS NULL
        AND ${firstDayOf('date')} >= first_date AND ${lastDayOf('date')} <= last_date
        AND iif(game IS NULL, ${TOURNAMENT_GAME} IN (${BOTH_GAMES}), game = ${TOURNAMENT_GAME}),
      ${FULL_WEIGHT}, 0)) AS weight
  FROM seasons JOIN tournaments
  LEFT JOIN season_weights ON season_id = seasons.id AND tournament_id = tournaments.id`;

const NIGHTS = `
  SELECT tournamentId, name, date, kind, weight, CASE
    WHEN finished THEN 'finished'
    WHEN EXISTS (
      SELECT 1 FROM matches JOIN cached_matches ON match_id = matches.id
      WHERE tournament_id = tournamentId AND matches.kind = 'contest' AND +state = 'finished')
    THEN 'playing' ELSE 'waiting' END AS state
  FROM (${WEIGHTS}) WHERE seasonId = ? AND weight >= ? ORDER BY date, tournamentId`;

/** The tournaments and leagues that count, the earliest first. */
export function nightsOf(club: Club, { seasonId }: SeasonRef): SeasonNight[] {
  return statementOf<[number, number], SeasonNight>(club.db.$client, NIGHTS).all(seasonId, 1);
}

/** Every tournament of the club, with a weight of 0 where it does not count; the latest first. */
export function possibleNights(club: Club, { seasonId }: SeasonRef): SeasonNight[] {
  const nights = statementOf<[number, number], SeasonNight>(club.db.$client, NIGHTS);
  return nights.all(seasonId, 0).reverse();
}

/** A tournament's weight in each season, by the season's id. */
export function weightsOf(club: Club, tournamentId: number): Map<number, number> {
  const query = `SELECT seasonId, weight FROM (${WEIGHTS}) WHERE tournamentId = ?`;
  return new Map(
    statementOf<[number], [number, number]>(club.db.$client, query).raw().all(tournamentId),
  );
}

/** Fixes a weight, unless one was chosen by hand. */
export function pinWeight(club: Club, row: typeof seasonWeights.$inferInsert): void {
  club.db.insert(seasonWeights).values(row).onConflictDoNothing().run();
}
