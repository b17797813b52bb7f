// Who is here tonight.
import type { Club } from '#club/club';
import { note } from '#club/history/notes';
import { evenings } from '#db/schema/tournaments';
import { refuse } from '#engine/refusal';
import { arrive } from './arriving';
import { leave } from './leaving';
import { entrantIn, type TournamentRef } from './lookup';
import { currentStage, entrantsOf, hasLeft, openMatches, scheduleOf } from './progress';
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
  const ids = input.entrantIds.map((id) => entrantIn(tournament, id).id);
  if (tournament.evenings.length === 0 || ids.length === 0) return;

  // A tick does not undo a withdrawal.
  const staying = ids.filter((id) => !hasLeft(tournament, [id]));
  if (input.present) arrive(club, tournament.id, staying);
  else for (const id of ids) leave(club, tournament, id, 'for-now');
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
