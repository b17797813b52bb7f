// Another name or date for a tournament that came from a file.
import { and, eq, isNotNull } from 'drizzle-orm';
import { today, type Club } from '#club/club';
import { note } from '#club/history/notes';
import { checkedName } from '#club/names';
import { markCorrected } from '#club/tournaments/corrections';
import type { TournamentRef } from '#club/tournaments/lookup';
import { updateTournament } from '#club/tournaments/rows';
import { readWithoutPlayers } from '#club/tournaments/stored';
import { matches } from '#db/schema/matches';
import { addDays, DAY_MS, isYearAlone } from '#engine/dates';
import { YEARS } from '#engine/league/vocabulary';
import { refuse } from '#engine/refusal';

export function retitleTournament(
  club: Club,
  input: TournamentRef & { name: string; date: string | null },
): void {
  const before = readWithoutPlayers(club, input.tournamentId);
  if (before.origin !== 'import') refuse('past.run-in-the-app');
  const name = checkedName(input.name);
  const date = input.date === before.date ? before.date : checkedPastDate(club, input.date);
  if (name === before.name && date === before.date) return;

  markCorrected(club, before);
  updateTournament(club, before.id, { name, date });
  if (date !== before.date) moveLaterEvenings(club, before.id, before.date, date);
  note(club, 'past.log.retitled', { tournament: before.id });
}

export function checkedPastDate(club: Club, date: string | null): string | null {
  if (date === null) return null;
  if (date > today(club)) refuse('past.not-yet', {}, 'date');
  if (date < String(YEARS.first)) refuse('past.too-early', { year: YEARS.first }, 'date');
  return date;
}

/** Matches of a later evening have dates of their own, which move by as many days as the first. */
function moveLaterEvenings(
  club: Club,
  tournamentId: number,
  from: string | null,
  to: string | null,
): void {
  const isOwn = eq(matches.tournamentId, tournamentId);
  const areDays = from !== null && to !== null && !isYearAlone(from) && !isYearAlone(to);
  const days = areDays ? (Date.parse(to) - Date.parse(from)) / DAY_MS : undefined;
  const dated = club.db
    .select({ id: matches.id, date: matches.date })
    .from(matches)
    .where(and(isOwn, isNotNull(matches.date)))
    .all();
  for (const { id, date } of dated) {
    const moved = date === null || days === undefined ? null : addDays(date, days);
    club.db.update(matches).set({ date: moved }).where(eq(matches.id, id)).run();
  }
}
