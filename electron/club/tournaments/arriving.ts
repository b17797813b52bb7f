// The one way in, for a late entry, a tick at the desk and a return alike.
import type { Club } from '#club/club';
import { checkIns } from '#db/schema/tournaments';
import { required } from '#engine/refusal';
import { admitLate, seatTheIdle } from './late-entry';
import { currentStage, hasLeft } from './progress';
import { updateEntrant } from './rows';
import { readTournament, type StoredTournament } from './stored';
import { liftWalkovers } from './walkovers';

/** They are here, have a place in the draw, and play whatever has not gone by. */
export function arrive(club: Club, tournamentId: number, entrantIds: readonly number[]): void {
  const before = readTournament(club, tournamentId);
  const returning = entrantIds.filter((id) => hasLeft(before, [id]));
  for (const id of returning) updateEntrant(club, id, { withdrawn: false });
  for (const id of entrantIds) markHere(club, before, id);
  if (!currentStage(before)) return;

  const drawn = new Set(before.stages[0]?.participants.map(({ entrantId }) => entrantId));
  for (const id of entrantIds.filter((each) => !drawn.has(each))) admitLate(club, tournamentId, id);

  const tournament = readTournament(club, tournamentId);
  const stage = required(currentStage(tournament));
  for (const id of returning) liftWalkovers(club, tournament, stage, id);
  seatTheIdle(club, tournament, stage);
}

export function markHere(club: Club, tournament: StoredTournament, entrantId: number): void {
  const eveningId = tournament.evenings.at(-1)?.id;
  if (eveningId === undefined) return;
  club.db.insert(checkIns).values({ eveningId, entrantId }).onConflictDoNothing().run();
}
