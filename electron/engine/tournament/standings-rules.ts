// What a tournament stores about how it ranks. Kept in club files, so only ever extended.

/** The figures that add up match by match, any of which may come first. */
export const LEADING_CRITERIA = ['points', 'victory-points', 'scored', 'games'] as const;
export type LeadingCriterion = (typeof LEADING_CRITERIA)[number];

export const TIEBREAKS = [
  'head-to-head',
  'difference',
  'scored',
  'wins',
  'buchholz',
  'sonneborn-berger',
  'lot',
  'points',
  'victory-points',
  'games',
] as const;
export type Tiebreak = (typeof TIEBREAKS)[number];

export interface TablePoints {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
}

export const MAX_MARGIN_BANDS = 41;

/** One row of a margin table. Its margins are whole points, whatever unit the scores are kept in. */
export interface MarginBand {
  readonly from: number;
  /** Null in the last row. */
  readonly to: number | null;
  readonly winner: number;
  readonly loser: number;
}

export interface StandingsRules {
  /** What is compared before the tie-breaks. Table points where absent. */
  readonly rankBy?: LeadingCriterion;
  readonly tiebreaks: readonly Tiebreak[];
  readonly points: TablePoints;
  /** Table points by place, first to last, at tables of three to five. */
  readonly placePoints: readonly number[] | null;
  /** Turns a margin into victory points. The usual Burraco table where absent. */
  readonly margins?: readonly MarginBand[];
  /** What a bye or a forfeit adds to the winner's for and against, in the scores' own unit. */
  readonly unplayedScore: { readonly for: number; readonly against: number } | null;
  /** Where players rest in turn, a rest more than the others had brings one's own average. */
  readonly makesUpRests?: boolean;
  /** Scores count only as they were written down: none is made up for a bye or an absence. */
  readonly scoresAsWritten?: boolean;
}

type Ranking = Pick<StandingsRules, 'rankBy' | 'tiebreaks'>;

export function leadingCriterion({ rankBy }: Pick<Ranking, 'rankBy'>): LeadingCriterion {
  return rankBy ?? 'points';
}

/** Everything that is compared, in order, each once. */
export function criteriaOf(rules: Ranking): [LeadingCriterion, ...Tiebreak[]] {
  const first = leadingCriterion(rules);
  return [first, ...new Set(rules.tiebreaks.filter((name) => name !== first))];
}

/** Puts a criterion first, and table points straight after it. */
export function rankedBy(rankBy: LeadingCriterion, tiebreaks: readonly Tiebreak[]): Ranking {
  if (rankBy === 'points') return { tiebreaks };
  return { rankBy, tiebreaks: [...new Set<Tiebreak>(['points', ...tiebreaks])] };
}
