import { between, eq } from 'drizzle-orm';
import { today, type Club } from '#club/club';
import { ownGameById } from '#club/games/rules';
import { askFirst, note } from '#club/history/notes';
import { askBeforeDeletingSource } from '#club/tournaments/origins';
import { checkedName } from '#club/names';
import { seasons, seasonWeights } from '#db/schema/seasons';
import { tournaments } from '#db/schema/tournaments';
import { addDays } from '#engine/dates';
import { USUAL_SCHEME } from '#engine/league/vocabulary';
import { refuse } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { FIRST_GAMES, isOwnGame } from '#engine/vocabulary';
import {
  listSeasons,
  openSeasonById,
  seasonById,
  updateSeason,
  type Season,
  type SeasonRef,
} from './lookup';
import { nightsOf, pinWeight, weightsOf } from './nights';
import { winnersSetAside } from './season-honour';

export type SeasonSettings = Pick<
  Season,
  'name' | 'game' | 'firstDate' | 'lastDate' | 'gathers' | 'scheme'
> &
  Partial<Pick<Season, 'ranks'>>;

export interface SeasonChoice extends SeasonRef {
  readonly name: string;
  readonly isClosed: boolean;
  /** 0 where the tournament does not count in it. */
  readonly weight: number;
}

export function createSeason(club: Club, settings: SeasonSettings): number {
  const { id } = club.db.insert(seasons).values(checked(club, settings)).returning().get();
  leaveOutClosingNights(club, id, settings);
  note(club, 'seasons.log.created', { season: id });
  return id;
}

export function changeSeason(club: Club, input: SeasonRef & SeasonSettings): void {
  const { seasonId, ...settings } = input;
  openSeasonById(club, seasonId);
  const values = checked(club, settings, seasonId);
  updateSeason(club, seasonId, values);
  note(club, 'seasons.log.changed', { season: seasonId });
}

export function deleteSeason(club: Club, { seasonId }: SeasonRef): void {
  const season = seasonById(club, seasonId);
  const { name } = season.asWritten ? season : openSeasonById(club, seasonId);
  const winners = winnersSetAside(club, seasonId);
  const lost = winners ? [{ key: 'seasons.losesHonour' as const, params: { winners } }] : [];
  if (winners || nightsOf(club, { seasonId }).length > 0) {
    askFirst(club, season.asWritten ? 'seasons.delete-written' : 'seasons.delete', { name }, lost);
  }
  askBeforeDeletingSource(club, { seasonId });
  note(club, 'seasons.log.deleted', { season: seasonId });
  club.db.delete(seasons).where(eq(seasons.id, seasonId)).run();
}

/** Makes any tournament count in a season, or with a weight of 0 takes it out. */
export function setWeight(
  club: Club,
  input: SeasonRef & { tournamentId: number; weight: number },
): void {
  const { seasonId, tournamentId, weight } = input;
  openSeasonById(club, seasonId);
  const before = weightsOf(club, tournamentId).get(seasonId) ?? refuse('seasons.no-tournament');
  const target = [seasonWeights.seasonId, seasonWeights.tournamentId];
  club.db.insert(seasonWeights).values(input).onConflictDoUpdate({ target, set: { weight } }).run();
  const what = weight === 0 ? 'taken-out' : before === 0 ? 'counted' : 'weighted';
  note(club, `seasons.log.${what}`, { season: seasonId, tournament: tournamentId });
}

/** The open seasons, and any closed one in which the tournament counted. */
export function seasonChoices(club: Club, input: { tournamentId: number }): SeasonChoice[] {
  const weights = weightsOf(club, input.tournamentId);
  return listSeasons(club)
    .map(({ id, name, closedOn }) => ({
      seasonId: id,
      name,
      isClosed: closedOn !== null,
      weight: weights.get(id) ?? 0,
    }))
    .filter(({ isClosed, weight }) => !isClosed || weight > 0);
}

/** The year after the last closed season, under its points; or else this calendar year. */
export function proposedSeason(club: Club): Omit<SeasonSettings, 'name'> {
  const closed = listSeasons(club).find(({ closedOn, asWritten }) => closedOn && !asWritten);
  const last = closed && seasonById(club, closed.id);
  return {
    game: last ? last.game : FIRST_GAMES[0],
    ...(last?.closedOn
      ? datesAfter(club, last.lastDate, last.closedOn)
      : yearFrom(`${today(club).slice(0, 4)}-01-01`)),
    gathers: true,
    ranks: last?.ranks ?? 'members',
    scheme: last?.scheme ?? USUAL_SCHEME,
  };
}

type Dates = Pick<Season, 'firstDate' | 'lastDate'>;

function datesAfter(club: Club, lastDate: string, closedOn: string): Dates {
  // What is played later on the day of closing has no other season to count in.
  let dates =
    closedOn <= lastDate
      ? { ...yearFrom(addDays(closedOn, 1)), firstDate: closedOn }
      : yearFrom(addDays(lastDate, 1));
  while (dates.lastDate < today(club) && !hasTournaments(club, dates)) {
    dates = yearFrom(addDays(dates.lastDate, 1));
  }
  return dates;
}

function yearFrom(firstDate: string): Dates {
  const nextYear = String(Number(firstDate.slice(0, 4)) + 1).padStart(4, '0');
  return { firstDate, lastDate: addDays(`${nextYear}${firstDate.slice(4)}`, -1) };
}

function hasTournaments(club: Club, { firstDate, lastDate }: Dates): boolean {
  const isWithin = between(tournaments.date, firstDate, lastDate);
  return (
    club.db.select({ id: tournaments.id }).from(tournaments).where(isWithin).get() !== undefined
  );
}

/** A season that starts on the day when another was closed does not count that one's nights again. */
function leaveOutClosingNights(club: Club, seasonId: number, { firstDate }: Dates): void {
  const closed = listSeasons(club).filter(({ closedOn }) => closedOn === firstDate);
  for (const { id } of closed) {
    for (const { tournamentId, date } of nightsOf(club, { seasonId: id })) {
      if (date === firstDate) pinWeight(club, { seasonId, tournamentId, weight: 0 });
    }
  }
}

export function checkedSeasonName(club: Club, typed: string, ownId?: number): string {
  const name = checkedName(typed);
  const others = listSeasons(club).filter(({ id }) => id !== ownId);
  const isTaken = others.some((other) => nameKey(other.name) === nameKey(name));
  return isTaken ? refuse('seasons.name-taken', { name }, 'name') : name;
}

function checked(club: Club, settings: SeasonSettings, ownId?: number): SeasonSettings {
  const name = checkedSeasonName(club, settings.name, ownId);
  if (settings.game && isOwnGame(settings.game)) ownGameById(club, settings.game);
  const { scale, attendance } = settings.scheme;
  if (settings.lastDate < settings.firstDate) refuse('seasons.ends-first', {}, 'lastDate');
  if (!scale[0] && attendance === 0) refuse('seasons.no-points', {}, 'scheme.scale');
  const rise = scale.findIndex((points, index) => points > (scale[index - 1] ?? Infinity));
  if (rise >= 0) refuse('seasons.scale-rises', { place: rise + 1 }, 'scheme.scale');
  return { ...settings, name };
}
