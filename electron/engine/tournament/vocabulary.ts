// What a tournament stores about its format. Kept in club files, so only ever extended.

export type StageFormat =
  | { readonly kind: 'round-robin'; readonly cycles: 1 | 2; readonly groups: number }
  | { readonly kind: 'swiss'; readonly rounds: number }
  | { readonly kind: 'danish'; readonly rounds: number }
  | { readonly kind: 'mitchell'; readonly rounds: number }
  | {
      readonly kind: 'knockout';
      readonly thirdPlace: boolean;
      /** Those beaten in the first round go into a second bracket. */
      readonly consolation?: boolean;
      /** It stops when so many are left. They go on to the next stage, or share first place. */
      readonly survivors?: number;
      /** Without one, the qualifiers are seeded. */
      readonly layout?: Layout;
    }
  | { readonly kind: 'double-elimination'; readonly secondFinal: boolean }
  | { readonly kind: 'drawn-partners'; readonly rounds: number }
  | { readonly kind: 'tables'; readonly rounds: number }
  /** Brackets of `size` for the first places, the next, and so on, each playing out every place. */
  | { readonly kind: 'play-offs'; readonly size: number }
  /** At tables of three to five, from each of which the best `advance` go on. */
  | { readonly kind: 'table-knockout'; readonly advance: number };

/** A place in the stage before. A table without groups is group 1. */
export interface GroupPlace {
  readonly group: number;
  readonly place: number;
}

const LETTERS = 26;

export function groupLetter(group: number): string {
  return group <= LETTERS ? String.fromCharCode(64 + group) : String(group);
}

/** A bracket's first round from top to bottom, two slots to a match. An empty slot is a bye. */
export type Layout = readonly (GroupPlace | null)[];

export interface StagePlan {
  readonly format: StageFormat;
  /** How many go on from a table. Null in the last stage, and where all who are left do. */
  readonly qualifiers: number | null;
  /** Its table starts from the results of the stage before, and not from nothing. */
  readonly carried?: boolean;
}

export type Plan = readonly StagePlan[];

export const MAX_STAGES = 6;

export function singleStage(format: StageFormat): Plan {
  return [{ format, qualifiers: null }];
}

export const ARRANGEMENTS = ['bye', 'excused'] as const;

/** A round that an entrant is let off, agreed before it is paired. */
export interface ArrangedRound {
  readonly stage: number;
  readonly round: number;
  readonly kind: (typeof ARRANGEMENTS)[number];
}

export const TOURNAMENT_KINDS = ['evening', 'league'] as const;
export type TournamentKind = (typeof TOURNAMENT_KINDS)[number];

export const MAX_ENTRANTS = 5000;

/** All but `contest` have one side: a bye is a win, a rest nothing, and excused a draw. */
export type MatchKind = 'contest' | 'bye' | 'rest' | 'excused';

/** Who stands in one side of a bracket's match. `slot` names an earlier match of the bracket. */
export type SlotSource =
  | { readonly kind: 'seed'; readonly seed: number }
  | { readonly kind: 'winner'; readonly slot: string }
  | { readonly kind: 'loser'; readonly slot: string };
