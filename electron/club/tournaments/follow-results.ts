import type { Club } from '#club/club';
import { followBracket } from './follow-bracket';
import {
  currentEvening,
  currentStage,
  entrantsOfSide,
  hasBothSides,
  isOpen,
  matchesOf,
  scheduleOf,
} from './progress';
import { readTournament, type StoredStage, type StoredTournament } from './stored';
import { QUERIES } from './stored-queries';
import { updateMatch, updateSide } from './rows';
import { seatingChanges } from './seating';

/**
 * Takes one step from the results: winners move on, absent sides forfeit, or free tables fill. A
 * step that writes leaves the tournament stale, so the transaction calls again until none does.
 */
export function followResults(club: Club, tournamentId: number): void {
  if (QUERIES.tournament(club.db).get({ id: tournamentId })?.origin === 'import') return;
  const tournament = readTournament(club, tournamentId);
  const stage = currentStage(tournament);
  if (!stage) return;
  if (scheduleOf(stage) === 'bracket' && followBracket(club, tournament, stage)) return;
  if (tournament.finished || forfeitWithdrawn(club, tournament, stage)) return;
  if (tournament.kind === 'league') return;

  const tonight = currentEvening(tournament);
  for (const { match, table } of seatingChanges(tournament, stage)) {
    const date = table === null || tonight === tournament.date ? null : tonight;
    updateMatch(club, match.id, { table, date });
  }
}

function forfeitWithdrawn(club: Club, tournament: StoredTournament, stage: StoredStage): boolean {
  const gone = matchesOf(stage)
    // A sheet that has been begun was played by both sides, and may only be under correction.
    .filter((match) => isOpen(match) && match.state === 'blank' && hasBothSides(match))
    .flatMap((match) => match.sides)
    .filter((side) => entrantsOfSide(side).some((id) => tournament.entrants.get(id)?.withdrawn))
    .filter((side) => !side.forfeited);
  for (const { id } of gone) {
    updateSide(club, id, { forfeited: true, withdrawn: true });
  }
  return gone.length > 0;
}
