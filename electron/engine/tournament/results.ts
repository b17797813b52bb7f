// The plain facts from which standings, draws and brackets are all worked out.
import type { MatchKind } from './vocabulary';

export type EntrantId = number;

export interface SideResult {
  /** One entrant, two under drawn partners, or none while a bracket's slot is undecided. */
  readonly entrants: readonly EntrantId[];
  /** 1 for the winner, equal where level; null until the match is finished. */
  readonly place: number | null;
  /** Over all its games; null where only the winner is known. */
  readonly score: number | null;
  readonly forfeited?: boolean;
  /** The forfeit is of a match missed after leaving, which brings not even a loser's points. */
  readonly withdrawn?: boolean;
}

/** A match as drawn, finished or not. */
export interface MatchResult {
  /** From 1 within its stage. */
  readonly round: number;
  readonly kind: MatchKind;
  readonly sides: readonly SideResult[];
  /** Its name in a bracket. */
  readonly slot?: string | null;
}

/** Too few sides turned up for it to be played. */
export function isWalkover(match: MatchResult): boolean {
  return match.kind === 'contest' && sidesPresent(match).length < 2;
}

export function isFinished(match: MatchResult): boolean {
  if (match.kind !== 'contest' || isWalkover(match)) return true;
  return sidesPresent(match).every((side) => side.place !== null);
}

export function sidesPresent(match: MatchResult): SideResult[] {
  return match.sides.filter((side) => !side.forfeited);
}

export function entrantsIn(sides: readonly SideResult[]): EntrantId[] {
  return sides.flatMap((side) => side.entrants);
}

export function lastRound(matches: readonly MatchResult[]): number {
  return matches.reduce((last, match) => Math.max(last, match.round), 0);
}
