import { eq } from 'drizzle-orm';
import { today, type Club } from '#club/club';
import { askFirst, note } from '#club/history/notes';
import { frozenRows, seasons } from '#db/schema/seasons';
import { tournaments } from '#db/schema/tournaments';
import { HUNDREDTHS, shownPoints } from '#engine/league/vocabulary';
import { chunks } from '#engine/lists';
import { refuse, type Message } from '#engine/refusal';
import { listSeasons, openSeasonById, seasonById, type Season, type SeasonRef } from './lookup';
import { nightsOf, pinWeight, weightsOf, type SeasonNight } from './nights';
import { setHonourAside, writeHonour } from './season-honour';
import { standingsOf } from './standings';

const ROWS_PER_INSERT = 1000;

/** Freezes the table, and writes whoever is first into the roll of honour. */
export function closeSeason(club: Club, { seasonId }: SeasonRef): void {
  const season = openSeasonById(club, seasonId);
  const { name } = season;
  const standings = standingsOf(club, season);
  const { nights, table } = standings;
  if (table.length === 0) refuse('seasons.nothing-to-close', { name });
  const unfinished = unfinishedNights(club, seasonId);
  if (unfinished.length > 0) askFirst(club, 'seasons.close-early', { name }, unfinished);
  writeHonour(club, season, standings);

  const rows = table.map(({ contender, rank, hundredths }) => ({
    seasonId,
    rank,
    hundredths: Math.round(shownPoints(hundredths) * HUNDREDTHS),
    ...contender,
  }));
  for (const batch of chunks(rows, ROWS_PER_INSERT)) club.db.insert(frozenRows).values(batch).run();
  for (const { tournamentId, weight } of nights)
    pinWeight(club, { seasonId, tournamentId, weight });

  update(club, seasonId, { closedOn: today(club), frozenNights: nights });
  note(club, 'seasons.log.closed', { season: seasonId });
}

export function reopenSeason(club: Club, { seasonId }: SeasonRef): void {
  const season = seasonById(club, seasonId);
  const { name } = season;
  const closedOn = season.closedOn ?? refuse('seasons.not-closed', { name });
  setHonourAside(club, season, standingsOf(club, season));
  club.db.delete(frozenRows).where(eq(frozenRows.seasonId, seasonId)).run();
  update(club, seasonId, { closedOn: null, frozenNights: null });

  const counted = new Set(season.frozenNights?.map(({ tournamentId }) => tournamentId));
  const gained: Message[] = [];
  for (const night of nightsOf(club, { seasonId })) {
    const { tournamentId } = night;
    if (counted.has(tournamentId)) continue;
    if ((night.date ?? '') >= closedOn && belongsToNext(club, season, night)) {
      pinWeight(club, { seasonId, tournamentId, weight: 0 });
    } else if (night.state !== 'waiting') {
      gained.push({ key: 'seasons.willCount', params: { name: night.name } });
    }
  }
  askFirst(club, 'seasons.reopen', { name }, gained);
  note(club, 'seasons.log.reopened', { season: seasonId });
}

/** Of a night since the closing: it was played here with the season over, or a later one has it. */
function belongsToNext(club: Club, closed: Season, { tournamentId, state }: SeasonNight): boolean {
  const weights = weightsOf(club, tournamentId);
  const later = listSeasons(club).filter(({ firstDate }) => firstDate > closed.firstDate);
  const { origin, id } = tournaments;
  const row = club.db.select({ origin }).from(tournaments).where(eq(id, tournamentId)).get();
  const wasPlayedHere = row?.origin === 'app' && state !== 'waiting';
  return wasPlayedHere || later.some((season) => weights.get(season.id));
}

function unfinishedNights(club: Club, seasonId: number): Message[] {
  return nightsOf(club, { seasonId }).flatMap(({ name, state }) =>
    state === 'finished' ? [] : { key: `seasons.unfinished.${state}`, params: { name } },
  );
}

function update(club: Club, seasonId: number, values: Partial<Season>): void {
  club.db.update(seasons).set(values).where(eq(seasons.id, seasonId)).run();
}
