// How an imported tournament is ranked: as the user says, else as its own export says, else as usual.
import { z } from 'zod';
import { JSON_VALUES } from '#db/json';
import { IMPORTED_RANKING } from '#engine/exchange/vocabulary';
import { defaultStandingsRules } from '#engine/tournament/defaults';
import {
  rankedBy,
  type StandingsRules,
  type TablePoints,
} from '#engine/tournament/standings-rules';
import type { ImportChoices } from './plan';
import { refuseRow, type ResultRow } from './result-row';

export const MOST_POINTS = 100;

const settingsSchema = z.object({
  ranking: JSON_VALUES.standingsRules.refine(({ points }) => areSoundPoints(points)),
  /** Of the first stage. */
  format: JSON_VALUES.format,
});
export type ResultSettings = z.output<typeof settingsSchema>;

export function areSoundPoints({ win, draw, loss }: TablePoints): boolean {
  return loss >= 0 && draw >= loss && win >= draw && win > loss && win <= MOST_POINTS;
}

export function formatSettings({ ranking, format }: ResultSettings): string {
  return JSON.stringify({ ranking, format });
}

export function readSettings(rows: readonly ResultRow[]): ResultSettings | undefined {
  const row = rows.find(({ settings }) => settings);
  try {
    return row && settingsSchema.parse(JSON.parse(row.settings));
  } catch {
    return row && refuseRow('exchange.not-settings', row);
  }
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
