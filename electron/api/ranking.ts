// How a tournament is ranked, and how it stands.
import { z } from 'zod';
import { finishTournament, reopenTournament } from '#club/tournaments/finish';
import { crossTableView, meetingsView } from '#club/tournaments/views/cross-table';
import { resultsView } from '#club/tournaments/views/results';
import { standingsView } from '#club/tournaments/views/standings';
import { marginsView } from '#engine/tournament/margins';
import { LEADING_CRITERIA, MAX_MARGIN_BANDS, TIEBREAKS } from '#engine/tournament/standings-rules';
import { MAX_SCORE } from '#engine/vocabulary';
import { change, query } from './command';
import { rowId, rowIds, tournamentRef } from './inputs';

const MAX_TABLE_POINTS = 100;

export const tablePoints = z.int().min(0).max(MAX_TABLE_POINTS);
const score = z.int().min(0).max(MAX_SCORE);

const victoryPoints = z.number().min(0).max(MAX_TABLE_POINTS);
const marginBand = z.object({
  from: score,
  to: score.nullable(),
  winner: victoryPoints,
  loser: victoryPoints,
});

export const standingsRules = z.object({
  rankBy: z.enum(LEADING_CRITERIA).optional(),
  margins: z.array(marginBand).min(1).max(MAX_MARGIN_BANDS).readonly().optional(),
  points: z.object({ win: tablePoints, draw: tablePoints, loss: tablePoints }),
  placePoints: z.array(tablePoints).max(5).readonly().nullable(),
  tiebreaks: z
    .array(z.enum(TIEBREAKS))
    .refine((names) => new Set(names).size === names.length)
    .readonly(),
  unplayedScore: z.object({ for: score, against: score }).nullable(),
  makesUpRests: z.boolean().optional(),
});

export const rankingCommands = {
  'ranking.margins': query(
    z.object({ standingsRules: standingsRules.pick({ margins: true }), target: score }),
    (_club, input) => marginsView(input.standingsRules, input.target),
  ),
  'tournaments.standings': query(tournamentRef, standingsView),
  'tournaments.crossTable': query(tournamentRef, crossTableView),
  'tournaments.meetings': query(tournamentRef, meetingsView),
  'tournaments.results': query(
    tournamentRef.extend({ entrantId: rowId.optional(), roundIds: rowIds.optional() }),
    resultsView,
  ),
  'tournaments.finish': change(
    tournamentRef.extend({ jointWinners: rowIds.optional() }),
    finishTournament,
  ),
  'tournaments.reopen': change(tournamentRef, reopenTournament),
};
