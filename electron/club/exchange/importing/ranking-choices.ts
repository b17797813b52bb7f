// How an imported tournament is ranked: as the user says, else as its own export says, else as usual.
import { IMPORTED_RANKING } from '#engine/exchange/vocabulary';
import { defaultStandingsRules } from '#engine/tournament/defaults';
import {
  rankedBy,
  type StandingsRules,
  type TablePoints,
} from '#engine/tournament/standings-rules';
import type { ImportChoices } from './plan';

export const MOST_POINTS = 100;

export function areSoundPoints({ win, draw, loss }: TablePoints): boolean {
  return loss >= 0 && draw >= loss && win >= draw && win > loss && win <= MOST_POINTS;
}

export function rankingOf(
  { points, tiebreaks, rankBy }: ImportChoices,
  sides: number,
  exported?: StandingsRules,
): StandingsRules {
  const { placePoints } = defaultStandingsRules({ kind: 'tables' }, sides);
  const { rankBy: exportedFirst, ...usual } = exported ?? {
    ...IMPORTED_RANKING,
    placePoints,
    unplayedScore: null,
    scoresAsWritten: true,
  };
  const chosen = {
    ...usual,
    points: points ?? usual.points,
    tiebreaks: tiebreaks ?? usual.tiebreaks,
  };
  if (rankBy) return { ...chosen, ...rankedBy(rankBy, chosen.tiebreaks) };
  return exportedFirst ? { ...chosen, rankBy: exportedFirst } : chosen;
}
