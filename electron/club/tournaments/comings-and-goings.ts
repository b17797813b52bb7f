// Withdrawals, returns and substitutes.
import type { Club } from '#club/club';
import { note } from '#club/history/notes';
import { refuse } from '#engine/refusal';
import { arrive } from './arriving';
import { checkNotEntered, checkNotTooMany, refuseLineUp } from './entries';
import { leave, type DrawnMatchChoice } from './leaving';
import { changeLineUp } from './line-ups';
import { findEntrant, type EntrantRef } from './lookup';
import { entrantName } from './names';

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
