// What a tournament stores about its format. Kept in club files, so only ever extended.

export type StageFormat =
  | { readonly kind: 'round-robin'; readonly cycles: 1 | 2; readonly groups: number }
  | { readonly kind: 'swiss'; readonly rounds: number }
  | { readonly kind: 'danish'; readonly rounds: number }
  | { readonly kind: 'knockout'; readonly thirdPlace: boolean }
  | { readonly kind: 'double-elimination'; readonly secondFinal: boolean }
  | { readonly kind: 'drawn-partners'; readonly rounds: number }
  | { readonly kind: 'tables'; readonly rounds: number };

export const TOURNAMENT_KINDS = ['evening', 'league'] as const;
export type TournamentKind = (typeof TOURNAMENT_KINDS)[number];

export const MAX_ENTRANTS = 5000;

export const TIEBREAKS = [
  'head-to-head',
  'difference',
  'scored',
  'wins',
  'buchholz',
  'sonneborn-berger',
  'lot',
] as const;
export type Tiebreak = (typeof TIEBREAKS)[number];

export interface TablePoints {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
}

export interface StandingsRules {
  readonly points: TablePoints;
  /** Table points by place, first to last, at tables of three to five. */
  readonly placePoints: readonly number[] | null;
  readonly tiebreaks: readonly Tiebreak[];
  /** What a bye or a forfeit adds to the winner's for and against, in the scores' own unit. */
  readonly unplayedScore: { readonly for: number; readonly against: number } | null;
  /** Where players rest in turn, a rest more than the others had brings one's own average. */
  readonly makesUpRests?: boolean;
}

/** All but `contest` have one side: a bye is a win, a rest nothing, and excused a draw. */
export type MatchKind = 'contest' | 'bye' | 'rest' | 'excused';

/** Who stands in one side of a bracket's match. `slot` names an earlier match of the bracket. */
export type SlotSource =
  | { readonly kind: 'seed'; readonly seed: number }
  | { readonly kind: 'winner'; readonly slot: string }
  | { readonly kind: 'loser'; readonly slot: string };
