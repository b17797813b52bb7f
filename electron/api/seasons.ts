import { z } from 'zod';
import { closeSeason, reopenSeason } from '#club/seasons/closing';
import { deleteHonour, rollOfHonour, saveHonour } from '#club/seasons/honours';
import { listSeasons } from '#club/seasons/lookup';
import { possibleNights } from '#club/seasons/nights';
import {
  changeSeason,
  createSeason,
  deleteSeason,
  proposedSeason,
  seasonChoices,
  setWeight,
} from '#club/seasons/settings';
import { seasonLeaders, seasonView } from '#club/seasons/view';
import { retitleSeason } from '#club/seasons/written';
import { gameIdSchema } from '#engine/games/rules';
import { MAX_WINNERS, SEASON_RANKS, YEARS } from '#engine/league/vocabulary';
import { change, hostQuery, query } from './command';
import { isoDate, nothing, rowId, tournamentRef, typed } from './inputs';

const MAX_POINTS = 10_000;
const MAX_PLACES = 500;
const MAX_NIGHTS = 1000;
const MAX_WEIGHT = 1000;

const season = z.object({ seasonId: rowId });
const points = z.number().min(0).max(MAX_POINTS);

const settings = z.object({
  name: typed,
  game: gameIdSchema.nullable(),
  firstDate: isoDate,
  lastDate: isoDate,
  gathers: z.boolean(),
  ranks: z.enum(SEASON_RANKS).optional(),
  scheme: z.object({
    scale: z.array(points).max(MAX_PLACES).readonly(),
    attendance: points,
    bestNights: z.int().min(1).max(MAX_NIGHTS).nullable(),
  }),
});

const honour = z.object({
  honourId: rowId.nullable(),
  year: z.int().min(YEARS.first).max(YEARS.last),
  title: typed,
  winners: z
    .array(
      z.object({
        personId: rowId.nullable(),
        name: typed.optional(),
        side: z.int().min(0).nullish(),
        isTeam: z.boolean().optional(),
      }),
    )
    .max(MAX_WINNERS),
});

export const seasonCommands = {
  'seasons.list': query(nothing, listSeasons),
  'seasons.table': hostQuery(season.extend({ limit: z.int().min(1).optional() }), (host, input) =>
    seasonView(host.club(), input, host.translator()),
  ),
  'seasons.leaders': hostQuery(nothing, (host) => seasonLeaders(host.club(), host.translator())),
  'seasons.proposal': query(nothing, proposedSeason),
  'seasons.nights': query(season, possibleNights),
  'seasons.ofTournament': query(tournamentRef, seasonChoices),
  'seasons.honours': query(nothing, rollOfHonour),
  'seasons.create': change(settings, createSeason),
  'seasons.change': change(settings.extend(season.shape), changeSeason),
  'seasons.retitle': change(
    season.extend({ name: typed, firstDate: isoDate, lastDate: isoDate }),
    retitleSeason,
  ),
  'seasons.delete': change(season, deleteSeason),
  'seasons.setWeight': change(
    season.extend({ tournamentId: rowId, weight: z.int().min(0).max(MAX_WEIGHT) }),
    setWeight,
  ),
  'seasons.close': change(season, closeSeason),
  'seasons.reopen': change(season, reopenSeason),
  'seasons.saveHonour': change(honour, saveHonour),
  'seasons.deleteHonour': change(z.object({ honourId: rowId }), deleteHonour),
};
