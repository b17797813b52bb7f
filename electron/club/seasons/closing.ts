import { eq } from 'drizzle-orm';
import { today, type Club } from '#club/club';
import { askFirst, note } from '#club/history/notes';
import { tournaments } from '#db/schema/tournaments';
import { addDays } from '#engine/dates';
import { HUNDREDTHS, shownPoints } from '#engine/league/vocabulary';
import { message, refuse, type Message } from '#engine/refusal';
import { FIRST_GAMES } from '#engine/vocabulary';
import { freeze, thaw } from './frozen';
import {
  listSeasons,
  openSeasonById,
  seasonById,
  updateSeason,
  type Season,
  type SeasonHeading,
  type SeasonRef,
} from './lookup';
import { nightsOf, pinWeight, weightsOf, type SeasonNight } from './nights';
import { setHonourAside, writeHonour } from './season-honour';
import { standingsOf } from './standings';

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
    ...contender,
    rank,
    hundredths: Math.round(shownPoints(hundredths) * HUNDREDTHS),
  }));
  freeze(club, season, rows);
  for (const { tournamentId, weight } of nights)
    pinWeight(club, { seasonId, tournamentId, weight });

  updateSeason(club, seasonId, { closedOn: today(club), frozenNights: nights });
  note(club, 'seasons.log.closed', { season: seasonId });
}

export function reopenSeason(club: Club, { seasonId }: SeasonRef): void {
  const season = seasonById(club, seasonId);
  const { name } = season;
  const closedOn = season.closedOn ?? refuse('seasons.not-closed', { name });
  if (season.asWritten) refuse('seasons.as-written', { name });
  setHonourAside(club, season, standingsOf(club, season));
  thaw(club, seasonId);
  updateSeason(club, seasonId, { closedOn: null, frozenNights: null });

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
  const next = successorOf(club, season, closedOn);
  if (next) {
    updateSeason(club, seasonId, { lastDate: addDays(next.firstDate, -1) });
    gained.push(message('seasons.endsBefore', { name: next.name }));
  }
  askFirst(club, 'seasons.reopen', { name }, gained);
  note(club, 'seasons.log.reopened', { season: seasonId });
}

/** The season that took over the days which were left when this one was closed early. */
function successorOf(club: Club, closed: Season, closedOn: string): SeasonHeading | undefined {
  if (!closed.gathers) return undefined;
  const gamesOf = ({ game }: SeasonHeading): readonly string[] => (game ? [game] : FIRST_GAMES);
  return listSeasons(club)
    .filter(({ gathers, ranks }) => gathers && ranks === closed.ranks)
    .filter((other) => gamesOf(other).some((game) => gamesOf(closed).includes(game)))
    .filter(({ firstDate }) => firstDate > closed.firstDate && firstDate >= closedOn)
    .filter(
      ({ firstDate, lastDate }) => firstDate <= closed.lastDate && lastDate >= closed.lastDate,
    )
    .sort((a, b) => a.firstDate.localeCompare(b.firstDate))[0];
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
