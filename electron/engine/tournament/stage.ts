// What every format is given, and what it gives back.
import { withRanks } from '../lists';
import type { MessageParams, RefusalCode } from '../refusal';
import type { EntrantId, MatchResult } from './results';
import type { StandingsEntrant, StandingsInput } from './standings';
import type { Tiebreak } from './standings-rules';
import type { MatchKind, SlotSource, StageFormat } from './vocabulary';

export type FormatKind = StageFormat['kind'];
export type FormatOf<Kind extends FormatKind> = Extract<StageFormat, { kind: Kind }>;

/** How many take part, and how they sit at a table. */
export interface Field {
  readonly entrants: number;
  /** From 2 to 5. */
  readonly sidesPerMatch: number;
  /** 2 where individuals enter a game played in pairs, otherwise 1. */
  readonly entrantsPerSide: number;
}

export interface StageEntrant extends StandingsEntrant {
  /** From 1. In a bracket a number that nobody holds is a bye, and an entrant may hold two. */
  readonly seed: number;
  /** From 1. */
  readonly group?: number | null;
  readonly withdrawn?: boolean;
}

/** Among its `matches`, those carried over from earlier stages are in rounds 0 and below. */
export interface Stage<F extends StageFormat = StageFormat> extends StandingsInput {
  readonly format: F;
  readonly entrants: readonly StageEntrant[];
  readonly sidesPerMatch: number;
  /** The same stage and seed always give the same draw. */
  readonly seed: number;
}

export interface DrawnSide {
  /** Empty in a bracket until the match that feeds it is decided. */
  readonly entrants: readonly EntrantId[];
  readonly source: SlotSource | null;
}

export interface DrawnMatch {
  readonly kind: MatchKind;
  readonly sides: readonly DrawnSide[];
  readonly group: number | null;
  readonly slot: string | null;
  readonly mustDecide: boolean;
}

export interface DrawnRound {
  readonly number: number;
  /** In the order of their tables; byes and rests come last. */
  readonly matches: readonly DrawnMatch[];
}

export interface Draw {
  /** Empty where nothing is left to draw, or too few are left to fill a table. */
  readonly rounds: readonly DrawnRound[];
  /** Opponents or partners that the format should have kept apart, and could not. */
  readonly rematches: readonly (readonly [EntrantId, EntrantId])[];
}

export interface Place {
  readonly entrant: EntrantId;
  /** Shared where level: 1, 2, 3, 3, 5. */
  readonly place: number;
}

/** Why a format cannot work, and the nearest that can; null where only more entrants would help. */
export interface FormatProblem {
  readonly code: RefusalCode;
  readonly params: MessageParams;
  readonly field: string;
  readonly nearest: StageFormat | null;
}

export interface Format<F extends StageFormat = StageFormat> {
  /** Whether a round waits for the results of the one before, or all are drawn at the start. */
  readonly schedule: 'round-by-round' | 'all-at-once' | 'bracket';
  readonly defaultTiebreaks: readonly Tiebreak[];
  /** What someone left without a table gets, where that is not a rest. */
  readonly idleKind?: MatchKind;
  /** Those left over rest in turn, and need not all rest as often. */
  readonly restsInTurn?: boolean;
  /** Meeting again is part of the format, and nothing to point out. */
  readonly expectsRematches?: boolean;
  /** Its places say how far each entrant went, and come from no table. */
  readonly eliminates?: boolean;
  /** An entrant's seed says where it sits in every round. */
  readonly seatsBySeed?: boolean;
  /** Where the number of rounds is not planned, but follows from the results. */
  hasNextRound?(stage: Stage<F>): boolean;
  /** Whether it can seat this kind of table at all. */
  fits(field: Field): boolean;
  /** Sensible settings for a field that it fits. */
  suggest(field: Field): F;
  check(format: F, field: Field): FormatProblem | null;
  /** The number of matches in each planned round. */
  roundSizes(format: F, field: Field): number[];
  /** What is not yet among the stage's matches: the next round, or the rest of the schedule. */
  draw(stage: Stage<F>): Draw;
  /** Everyone's place as the stage now stands, the best first. */
  places(stage: Stage<F>): Place[];
}

export const NOTHING_TO_DRAW: Draw = { rounds: [], rematches: [] };

export function hasTwoSides(field: Field): boolean {
  return field.sidesPerMatch === 2 && field.entrantsPerSide === 1;
}

/** Without those that were carried over. */
export function ownMatches({ matches }: Pick<Stage, 'matches'>): MatchResult[] {
  return matches.filter(({ round }) => round > 0);
}

/** Those who can be seated, by seed. */
export function activeEntrants(entrants: readonly StageEntrant[]): EntrantId[] {
  return entrants
    .filter((entrant) => !entrant.withdrawn)
    .sort((a, b) => a.seed - b.seed)
    .map((entrant) => entrant.id);
}

export function drawnMatch(
  kind: MatchKind,
  sides: readonly (readonly EntrantId[])[],
  group: number | null = null,
): DrawnMatch {
  const drawnSides = sides.map((entrants) => ({ entrants, source: null }));
  return { kind, sides: drawnSides, group, slot: null, mustDecide: false };
}

/** Those in one tier share a place. */
export function placesByTier(tiers: readonly (readonly EntrantId[])[]): Place[] {
  return withRanks(tiers).map(({ item, rank }) => ({ entrant: item, place: rank }));
}
