import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { cachedPlaces } from '#db/schema/tournaments';
import { chunks, tiersBy, withRanks } from '#engine/tournament/lists';
import { overallPlaces } from '#engine/tournament/plan';
import type { Place } from '#engine/tournament/stage';
import { engineStage, withNobodyWithdrawn } from './engine-input';
import { drawnStages } from './progress';
import { readTournament, type TournamentRecord } from './record';

const PLACES_PER_INSERT = 1000;

/** Everyone's place in the whole tournament as it now stands, the best first. */
export function placesOf(tournament: TournamentRecord): Place[] {
  const stages = drawnStages(tournament).map((stage) => engineStage(tournament, stage));
  const tiers = tiersBy(overallPlaces(stages.map(withNobodyWithdrawn)), ({ entrant, place }) =>
    tournament.entrants.get(entrant)?.jointWinner ? 0 : -place,
  );
  return withRanks(tiers).map(({ item, rank }) => ({ entrant: item.entrant, place: rank }));
}

export function refreshPlaces(club: Club, tournamentId: number): void {
  const places = placesOf(readTournament(club, tournamentId));
  const own = eq(cachedPlaces.tournamentId, tournamentId);
  const cached = club.db.select().from(cachedPlaces).where(own).all();
  const before = new Map(cached.map((row) => [row.entrantId, row.place]));
  const isSame = places.every(({ entrant, place }) => before.get(entrant) === place);
  if (isSame && before.size === places.length) return;

  club.db.delete(cachedPlaces).where(own).run();
  for (const batch of chunks(places, PLACES_PER_INSERT)) {
    const rows = batch.map(({ entrant, place }) => ({ tournamentId, entrantId: entrant, place }));
    club.db.insert(cachedPlaces).values(rows).run();
  }
}
