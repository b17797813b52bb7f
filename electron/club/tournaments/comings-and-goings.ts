// Withdrawals, returns and substitutes, and who is here tonight.
import type { Club } from '#club/club';
import { note } from '#club/history/notes';
import { evenings } from '#db/schema/tournaments';
import { refuse } from '#engine/refusal';
import { arrive } from './arriving';
import { checkNotEntered, checkNotTooMany, refuseLineUp } from './entries';
import { leave, type DrawnMatchChoice } from './leaving';
import { changeLineUp } from './line-ups';
import { entrantIn, findEntrant, type EntrantRef, type TournamentRef } from './lookup';
import { entrantName } from './names';
import { currentStage, entrantsOf, hasLeft, openMatches, scheduleOf } from './progress';
import { readOpenTournament, type StoredTournament } from './stored';

export function withdraw(club: Club, input: EntrantRef & { drawnMatch?: DrawnMatchChoice }): void {
  const { tournament, entrant } = findEntrant(club, input.entrantId);
  if (entrant.withdrawn) refuse('tournament.already-withdrawn', { name: entrantName(entrant) });
  leave(club, tournament, entrant.id, input.drawnMatch ?? 'for-good');
  note(club, 'tournament.log.withdrawn', { entrant: entrant.id });
}

export function comeBack(club: Club, { entrantId }: EntrantRef): void {
  const { tournament, entrant } = findEntrant(club, entrantId);
  if (!entrant.withdrawn) refuse('tournament.not-withdrawn', { name: entrantName(entrant) });
  arrive(club, tournament.id, [entrantId]);
  note(club, 'tournament.log.back', { entrant: entrantId });
}

/** Replaces one of an entrant's people or, with no `outId`, fills an empty place in the team or squad. */
export function substitute(
  club: Club,
  input: EntrantRef & { outId: number | null; inId: number },
): void {
  const { tournament, entrant } = findEntrant(club, input.entrantId);
  checkNotEntered(club, tournament, [input.inId]);
  const before = entrant.people.map(({ id }) => id);
  const kept = before.map((id) => (id === input.outId ? input.inId : id));
  const lineUp = input.outId === null ? [...before, input.inId] : kept;
  const { entrantSize: size } = tournament;
  if (!lineUp.includes(input.inId)) refuseLineUp(size);
  checkNotTooMany(tournament, { name: entrant.name, personIds: lineUp });

  changeLineUp(club, tournament, entrant, lineUp);
  const subjects = { entrant: entrant.id, person: input.inId };
  if (input.outId === null) note(club, 'tournament.log.joined', subjects);
  else note(club, 'tournament.log.substituted', { ...subjects, otherPerson: input.outId });
}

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
