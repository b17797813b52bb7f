// Another name or date for a tournament that came from a file.
import { and, eq, gt, isNotNull, lt, or } from 'drizzle-orm';
import { today, type Club } from '#club/club';
import { askFirst, askIfAny, nameLine, note } from '#club/history/notes';
import { checkedName } from '#club/names';
import { markCorrected } from '#club/tournaments/corrections';
import type { TournamentRef } from '#club/tournaments/lookup';
import { updateTournament } from '#club/tournaments/rows';
import { readWithoutPlayers, type TournamentRow } from '#club/tournaments/stored';
import { matches } from '#db/schema/matches';
import { seasons, seasonWeights } from '#db/schema/seasons';
import { tournaments } from '#db/schema/tournaments';
import { addDays, DAY_MS, firstDayOf, isYearAlone, lastDayOf } from '#engine/dates';
import { YEARS } from '#engine/league/vocabulary';
import { refuse } from '#engine/refusal';
import { nameKey } from '#engine/text';

export function retitleTournament(
  club: Club,
  input: TournamentRef & { name: string; date: string | null },
): void {
  const before = readWithoutPlayers(club, input.tournamentId);
  if (before.origin !== 'import') refuse('past.run-in-the-app');
  const name = checkedName(input.name);
  const date = input.date === before.date ? before.date : checkedPastDate(club, input.date);
  if (name === before.name && date === before.date) return;

  askAboutTitle(club, { name, date }, before);
  markCorrected(club, before);
  updateTournament(club, before.id, { name, date });
  if (date !== before.date) moveLaterEvenings(club, before.id, before.date, date);
  note(club, 'past.log.retitled', { tournament: before.id });
}

type Title = Pick<TournamentRow, 'name' | 'date'>;

/** Where another tournament has that name and date, or a season would go on counting this one. */
export function askAboutTitle(
  club: Club,
  { name, date }: Title,
  before?: Title & { id: number },
): void {
  const isNew = date !== before?.date || nameKey(name) !== nameKey(before.name);
  if (date === null || !isNew) return;
  const onThatDay = club.db
    .select({ name: tournaments.name })
    .from(tournaments)
    .where(eq(tournaments.date, date))
    .all();
  if (onThatDay.some((other) => nameKey(other.name) === nameKey(name))) {
    askFirst(club, before ? 'past.becomes-twin' : 'past.twin', { name });
  }
  if (!before || date === before.date) return;

  const pinned = club.db
    .select({ name: seasons.name })
    .from(seasonWeights)
    .innerJoin(seasons, eq(seasons.id, seasonWeights.seasonId))
    .where(
      and(
        eq(seasonWeights.tournamentId, before.id),
        gt(seasonWeights.weight, 0),
        or(gt(seasons.firstDate, lastDayOf(date)), lt(seasons.lastDate, firstDayOf(date))),
      ),
    )
    .all();
  const names = pinned.map((season) => nameLine(season.name));
  askIfAny(club, 'past.still-counts', names);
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
