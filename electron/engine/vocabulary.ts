// The closed sets that describe what is played. Stored with every event, so only ever extended.

export const GAMES = ['tresette', 'truco'] as const;
export type GameName = (typeof GAMES)[number];

export const VARIANTS = [
  'partnership',
  'mediatore',
  'two-player',
  'terziglio',
  'chiamata',
] as const;
export type Variant = (typeof VARIANTS)[number];

export const SCORINGS = ['thirty-four', 'classic'] as const;
export type Scoring = (typeof SCORINGS)[number];

export const CREDITS = ['both', 'higher'] as const;
export type Credit = (typeof CREDITS)[number];

export const BOT_LEVELS = ['beginner', 'club', 'master'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export interface TresetteRules {
  readonly game: 'tresette';
  readonly variant: Variant;
  readonly scoring: Scoring;
  /** In whole points. Chiamata has no target and ignores it. */
  readonly target: number;
  readonly credit: Credit;
  readonly declarations: boolean;
  readonly showDraws: boolean;
  readonly showAside: boolean;
  /** The length of a game of Chiamata. */
  readonly deals: number;
}

export interface TrucoRules {
  readonly game: 'truco';
  readonly target: number;
}

export type Rules = TresetteRules | TrucoRules;

/**
 * What a score is a number of. The two scorings are in thirds, the others in whole points;
 * scores of different measures are never added together.
 */
export type Measure = Scoring | 'game-points' | 'truco-points';

export function isInThirds(measure: Measure): boolean {
  return SCORINGS.some((scoring) => scoring === measure);
}

export type MatchLength =
  | { readonly kind: 'one-game' }
  /** The decider, the bella, may have a target of its own. */
  | { readonly kind: 'best-of-three'; readonly deciderTarget: number | null }
  | { readonly kind: 'two-games' }
  | { readonly kind: 'fixed-deals'; readonly deals: number };

export const MATCH_LENGTHS = ['one-game', 'best-of-three', 'two-games', 'fixed-deals'] as const;
