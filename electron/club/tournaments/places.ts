import { eq, sql } from 'drizzle-orm';
import type { ClubData } from '#club/club';
import { expectRows } from '#db/long-writes';
import { preparedOnce } from '#db/prepared';
import { cachedPlaces } from '#db/schema/tournaments';
import { sum } from '#engine/lists';
import { oncePer } from '#engine/once';
import { Refusal } from '#engine/refusal';
import { overallPlaces, type OverallPlace } from '#engine/tournament/overall';
import type { Place } from '#engine/tournament/stage';
import { engineStage, withNobodyWithdrawn } from './engine-input';
import { finalPlaces, hasKeptPlaces, isFinalOrder } from './final-order';
import { drawnStages, matchesOf } from './progress';
import { readWithoutPlayers, type StoredTournament } from './stored';

const own = eq(cachedPlaces.tournamentId, sql.placeholder('tournamentId'));
const CACHE = {
  read: preparedOnce((db) => db.select().from(cachedPlaces).where(own).prepare()),
  clear: preparedOnce((db) => db.delete(cachedPlaces).where(own).prepare()),
  add: preparedOnce((db) =>
    db.$client.prepare(
      'INSERT INTO cached_places (tournament_id, entrant_id, place) VALUES (?, ?, ?)',
    ),
  ),
};

/** Pairing or ranking an entrant takes about as long as writing so many rows. */
const ROWS_AN_ENTRANT = 3;

/** Before a write that ranks everyone, which in a very large tournament is long work. */
export function expectRanking({ db }: ClubData, { entrants, stages }: StoredTournament): void {
  const matches = sum(stages.map((stage) => matchesOf(stage).length));
  expectRows(db.$client, matches + ROWS_AN_ENTRANT * entrants.size);
}

/** Everyone in the whole tournament as it now stands, the best first. */
export const rankingOf = oncePer((tournament: StoredTournament): readonly OverallPlace[] => {
  if (isFinalOrder(tournament) || hasKeptPlaces(tournament)) return finalPlaces(tournament);
  const stages = drawnStages(tournament).map((stage) => engineStage(tournament, stage));
  const declared = [...tournament.entrants.values()].filter((entrant) => entrant.jointWinner);
  return overallPlaces(stages.map(withNobodyWithdrawn), {
    isOver: tournament.finished,
    declared: new Set(declared.map(({ id }) => id)),
  });
});

/** The places that the archive, the seasons and members' pages go by. */
export function placesOf(tournament: StoredTournament): Place[] {
  return rankingOf(tournament).flatMap(({ placed, ...place }) => (placed ? place : []));
}

/** Of a tournament under way, which has none cached. None if it cannot be read. */
export function placesSoFar(club: ClubData, tournamentId: number): Place[] {
  try {
    return placesOf(readWithoutPlayers(club, tournamentId));
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** Those who would have won if it ended now. There may be none. */
export function winnersOf(tournament: StoredTournament): number[] {
  const places = placesOf({ ...tournament, finished: true });
  return places.filter(({ place }) => place === 1).map(({ entrant }) => entrant);
}

/** Of a finished tournament. It is ranked again only for the order of joint winners. */
export function cachedWinners(club: ClubData, tournament: StoredTournament): number[] {
  const places = CACHE.read(club.db).all({ tournamentId: tournament.id });
  const first = places.filter(({ place }) => place === 1);
  return first.length > 1 ? winnersOf(tournament) : first.map(({ entrantId }) => entrantId);
}

export function cachePlaces(club: ClubData, tournamentId: number, places: readonly Place[]): void {
  const cached = CACHE.read(club.db).all({ tournamentId });
  const before = new Map(cached.map((row) => [row.entrantId, row.place]));
  const isSame = places.every(({ entrant, place }) => before.get(entrant) === place);
  if (isSame && before.size === places.length) return;

  CACHE.clear(club.db).run({ tournamentId });
  for (const { entrant, place } of places) CACHE.add(club.db).run(tournamentId, entrant, place);
}
