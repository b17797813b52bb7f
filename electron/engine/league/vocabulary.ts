// What a season stores about its points. Kept in club files, so only ever extended.

export interface PointsScheme {
  /** Points for first place, second and so on. Places beyond it get none. */
  readonly scale: readonly number[];
  /** Added for everyone who took part. */
  readonly attendance: number;
  /** Only so many of each member's nights count; null where all do. */
  readonly bestNights: number | null;
}

export const USUAL_SCHEME: PointsScheme = {
  scale: [10, 8, 6, 5, 4, 3, 2, 1],
  attendance: 1,
  bestNights: null,
};

/** Weights are percentages. */
export const FULL_WEIGHT = 100;

/** Season points are kept in hundredths, with any fraction of one that sharing a place leaves. */
export const HUNDREDTHS = 100;

/** Far above the error of adding fractions, and far below any true difference. */
const LEVEL_WITHIN = 1e-6;

/** For sorting hundredths, the most first. It gives 0 for three thirds against one whole. */
export function byMostPoints(a: number, b: number): number {
  return Math.abs(b - a) < LEVEL_WITHIN ? 0 : b - a;
}

/** Only what is shown is rounded, and two totals that are level round alike. */
export function shownPoints(hundredths: number): number {
  return Math.round(hundredths + LEVEL_WITHIN) / HUNDREDTHS;
}

/** What one member took from one tournament or league. */
export interface NightResult {
  /** The column of the season's table, from 0. */
  readonly night: number;
  readonly place: number;
  readonly hundredths: number;
}

/** The rating of someone who has not played yet. */
export const STARTING_RATING = 1500;

/** Who has a row of a season's table. */
export const SEASON_RANKS = ['members', 'pairs', 'teams'] as const;
export type SeasonRanks = (typeof SEASON_RANKS)[number];

/** Stands for the tournament of a night that is only a column of a spreadsheet. */
export const NO_TOURNAMENT = 0;

/** The years of the roll of honour, and of a tournament that is dated by one. */
export const YEARS = { first: 1800, last: 2999 } as const;

export const MAX_WINNERS = 100;
/** In one imported file. */
export const MAX_HONOURS = 10_000;
export const MAX_SEASON_ROWS = 10_000;
