import { eq, sql } from 'drizzle-orm';
import type { ClubData } from '#club/club';
import { preparedOnce } from '#db/prepared';
import { cachedPlaces } from '#db/schema/tournaments';
import { tiersBy } from '#engine/lists';
import { overallPlaces } from '#engine/tournament/plan';
import { placesByTier, type Place } from '#engine/tournament/stage';
import { engineStage, withNobodyWithdrawn } from './engine-input';
import { drawnStages } from './progress';
import { readTournament, type StoredTournament } from './stored';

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

/** Everyone's place in the whole tournament as it now stands, the best first. */
export function placesOf(tournament: StoredTournament): Place[] {
  const stages = drawnStages(tournament).map((stage) => engineStage(tournament, stage));
  const tiers = tiersBy(overallPlaces(stages.map(withNobodyWithdrawn)), ({ entrant, place }) =>
    tournament.entrants.get(entrant)?.jointWinner ? 0 : -place,
  );
  return placesByTier(tiers.map((tier) => tier.map(({ entrant }) => entrant)));
}

export function refreshPlaces(club: ClubData, tournamentId: number): void {
  const places = placesOf(readTournament(club, tournamentId));
  const cached = CACHE.read(club.db).all({ tournamentId });
  const before = new Map(cached.map((row) => [row.entrantId, row.place]));
  const isSame = places.every(({ entrant, place }) => before.get(entrant) === place);
  if (isSame && before.size === places.length) return;

  CACHE.clear(club.db).run({ tournamentId });
  for (const { entrant, place } of places) CACHE.add(club.db).run(tournamentId, entrant, place);
}
