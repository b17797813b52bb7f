import type { Club } from '#club/club';
import { statementOf } from '#db/prepared';
import { followBracket } from './follow-bracket';
import { partDoubleEntries } from './line-ups';
import { currentEvening, currentStage, drawnStages, scheduleOf } from './progress';
import { readTournament } from './stored';
import { QUERIES } from './stored-queries';
import { seatingChanges } from './seating';

const SEAT = 'UPDATE matches SET "table" = ?, date = ? WHERE id = ?';

/**
 * Takes one step from the results: winners move on, or free tables fill. A
 * step that writes leaves the tournament stale, so the transaction calls again until none does.
 */
export function followResults(club: Club, tournamentId: number): void {
  const row = QUERIES.tournament(club.db).get({ id: tournamentId });
  // An import stays as its file had it, until it is reopened.
  if (row?.origin === 'import' && row.finished) return;
  const tournament = readTournament(club, tournamentId);
  const stage = currentStage(tournament);
  if (!stage) return;
  const brackets = drawnStages(tournament).filter((each) => scheduleOf(each) === 'bracket');
  if (brackets.some((bracket) => followBracket(club, tournament, bracket))) return;
  if (tournament.finished || tournament.origin === 'import') return;
  if (partDoubleEntries(club, tournament) || tournament.kind === 'league') return;

  const tonight = currentEvening(tournament);
  for (const { match, table } of seatingChanges(tournament, stage)) {
    const date = table === null || tonight === tournament.date ? null : tonight;
    statementOf(club.db.$client, SEAT).run(table, date, match.id);
  }
}
