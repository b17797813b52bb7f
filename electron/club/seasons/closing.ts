import { eq } from 'drizzle-orm';
import { today, type Club } from '#club/club';
import { askFirst, note } from '#club/history/notes';
import { frozenRows, honours, seasons, seasonWeights } from '#db/schema/seasons';
import { chunks } from '#engine/lists';
import { refuse, type Message } from '#engine/refusal';
import { insertHonour } from './honours';
import { openSeasonById, seasonById, type Season, type SeasonRef } from './lookup';
import { nightsOf } from './nights';
import { standingsOf } from './standings';

const ROWS_PER_INSERT = 1000;

/** Freezes the table, and writes whoever is first into the roll of honour. */
export function closeSeason(club: Club, { seasonId }: SeasonRef): void {
  const season = openSeasonById(club, seasonId);
  const { name } = season;
  const { nights, table } = standingsOf(club, season);
  if (table.length === 0) refuse('seasons.nothing-to-close', { name });
  const unfinished = unfinishedNights(club, seasonId);
  if (unfinished.length > 0) askFirst(club, 'seasons.close-early', { name }, unfinished);

  const rows = table.map(({ contender, rank, hundredths }) => ({
    seasonId,
    rank,
    hundredths,
    ...contender,
  }));
  for (const batch of chunks(rows, ROWS_PER_INSERT)) club.db.insert(frozenRows).values(batch).run();
  for (const { tournamentId, weight } of nights) pin(club, { seasonId, tournamentId, weight });

  update(club, seasonId, { closedOn: today(club), frozenNights: nights });

  const year = Number((nights.at(-1)?.date ?? season.firstDate).slice(0, 4));
  const winners = rows.filter(({ rank }) => rank === 1).map(({ personId }) => ({ personId }));
  insertHonour(club, { seasonId, year, title: name }, winners);
  note(club, 'seasons.log.closed', { season: seasonId });
}

export function reopenSeason(club: Club, { seasonId }: SeasonRef): void {
  const { name, closedOn, frozenNights } = seasonById(club, seasonId);
  if (!closedOn) refuse('seasons.not-closed', { name });
  askFirst(club, 'seasons.reopen', { name });
  club.db.delete(frozenRows).where(eq(frozenRows.seasonId, seasonId)).run();
  club.db.delete(honours).where(eq(honours.seasonId, seasonId)).run();
  update(club, seasonId, { closedOn: null, frozenNights: null });

  // What was played while it was closed belongs to the next season, whatever its date.
  const counted = new Set(frozenNights?.map(({ tournamentId }) => tournamentId));
  for (const { tournamentId, state } of nightsOf(club, { seasonId })) {
    if (state !== 'waiting' && !counted.has(tournamentId)) {
      pin(club, { seasonId, tournamentId, weight: 0 });
    }
  }
  note(club, 'seasons.log.reopened', { season: seasonId });
}

function unfinishedNights(club: Club, seasonId: number): Message[] {
  return nightsOf(club, { seasonId }).flatMap(({ name, state }) =>
    state === 'finished' ? [] : { key: `seasons.unfinished.${state}`, params: { name } },
  );
}

/** Fixes a weight, unless one was chosen by hand. */
function pin(club: Club, row: typeof seasonWeights.$inferInsert): void {
  club.db.insert(seasonWeights).values(row).onConflictDoNothing().run();
}

function update(club: Club, seasonId: number, values: Partial<Season>): void {
  club.db.update(seasons).set(values).where(eq(seasons.id, seasonId)).run();
}
