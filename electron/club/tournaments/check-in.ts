// Who is here tonight.
import { and, eq, inArray } from 'drizzle-orm';
import type { Club } from '#club/club';
import { note } from '#club/history/notes';
import { checkIns, evenings } from '#db/schema/tournaments';
import { refuse } from '#engine/refusal';
import { entrantIn, type TournamentRef } from './lookup';
import { currentStage, entrantsOf, openMatches, scheduleOf } from './progress';
import { readOpenTournament, type StoredTournament } from './stored';

/** Opens a further evening. Nobody is seated in it until they have checked in. */
export function startEvening(club: Club, input: TournamentRef & { date: string }): void {
  const { tournamentId, date } = input;
  const last = readOpenTournament(club, tournamentId).evenings.at(-1);
  if (!last) refuse('tournament.no-evenings');
  if (date <= last.date) refuse('tournament.evening-date', {}, 'date');
  club.db.insert(evenings).values({ tournamentId, date }).run();
  note(club, 'tournament.log.evening', { tournament: tournamentId });
}

export function checkIn(
  club: Club,
  input: TournamentRef & { entrantIds: readonly number[]; present: boolean },
): void {
  const tournament = readOpenTournament(club, input.tournamentId);
  const eveningId = tournament.evenings.at(-1)?.id;
  const ids = input.entrantIds.map((id) => entrantIn(tournament, id).id);
  if (eveningId === undefined || ids.length === 0) return;

  if (input.present) {
    const rows = ids.map((entrantId) => ({ eveningId, entrantId }));
    club.db.insert(checkIns).values(rows).onConflictDoNothing().run();
  } else {
    const listed = and(eq(checkIns.eveningId, eveningId), inArray(checkIns.entrantId, ids));
    club.db.delete(checkIns).where(listed).run();
  }
  const what = input.present ? 'here' : 'away';
  if (ids.length === 1) note(club, `tournament.log.${what}`, { entrant: ids[0] });
  else note(club, 'tournament.log.check-in', { tournament: tournament.id });
}

/** Those who are not checked in, and are missed: whoever is out of a bracket is not. */
export function awaited(tournament: StoredTournament): number[] {
  const stage = currentStage(tournament);
  const isBracket = stage && scheduleOf(stage) === 'bracket';
  const stillIn = isBracket ? new Set(openMatches(tournament).flatMap(entrantsOf)) : undefined;
  return [...tournament.entrants.values()]
    .filter(({ id, present, withdrawn }) => !present && !withdrawn && (stillIn?.has(id) ?? true))
    .map(({ id }) => id);
}
