// The closed sets that say what is played and how it is measured. Stored, so only ever extended.
import { formatThirds } from './thirds';

/** How a club counts its Tresette. */
export const SCORINGS = ['thirty-four', 'classic'] as const;
export type Scoring = (typeof SCORINGS)[number];

export const BOT_LEVELS = ['beginner', 'club', 'master'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** What a score is a number of. Scores of different measures are never added together. */
export type Measure =
  | Scoring
  /** Whole points, kept in thirds. */
  | 'rounded-thirds'
  | 'game-points'
  | 'truco-points'
  | 'points'
  | 'deals-won';

/** Whether its scores are stored in thirds. All others are in whole points. */
export function isInThirds(measure: Measure): boolean {
  return measure === 'rounded-thirds' || measure === 'classic' || isCountedInThirds(measure);
}

/** Whether people also type and read its scores in thirds. Classic ones are always whole points. */
export function isCountedInThirds(measure: Measure): boolean {
  return measure === 'thirty-four';
}

/** `14⅔`, or `−120`. */
export function formatScore(score: number, measure: Measure): string {
  return isInThirds(measure) ? formatThirds(score) : String(score).replace('-', '−');
}

/** Which total wins. */
export const DIRECTIONS = ['higher', 'lower'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** For comparing only: the better score gives the larger number. */
export function merit(score: number, direction: Direction): number {
  return direction === 'lower' ? 0 - score : score;
}

/** What a game is played to. */
export const GOALS = ['target', 'deals'] as const;
export type Goal = (typeof GOALS)[number];

export const MAX_SCORE = 100_000;
export const MAX_DEALS = 200;
/** In one match. */
export const MAX_GAMES = 25;
export const MAX_SIDES = 5;
export const MAX_SIDE_SIZE = 3;

export type { MatchLength } from './games/rules';

/** The two that every menu begins with, and that a season of "both games" gathers. */
export const FIRST_GAMES = ['tresette', 'truco'] as const;

/** What any game's rules hold. */
export interface NamedRules {
  readonly game: string;
  readonly variant?: string;
  /** Of a game that the club has defined. */
  readonly id?: string;
  /** In whole points. A game of so many deals ignores it. */
  readonly target: number;
}

type GameIdIn<R extends NamedRules> = R extends { id: string } ? R['id'] : R['game'];
export type KindIn<R extends NamedRules> = R extends { variant: string }
  ? R['variant']
  : GameIdIn<R>;

/** The game whose seasons and ratings these rules count in. A variant counts in its game's. */
export function gameIdOf<R extends NamedRules>(rules: R): GameIdIn<R> {
  return (rules.id ?? rules.game) as GameIdIn<R>;
}

/** The entry of a menu that these rules come from: their variant, or else their game. */
export function kindOf<R extends NamedRules>(rules: R): KindIn<R> {
  return (rules.variant ?? gameIdOf(rules)) as KindIn<R>;
}

export type OwnGameId = `own-${number}`;

export function isOwnGame(id: string): id is OwnGameId {
  return /^own-\d+$/.test(id);
}

export function ownGameNumber(id: OwnGameId): number {
  return Number(id.slice('own-'.length));
}
