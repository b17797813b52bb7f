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
  /** Where absent, a win is one game. */
  readonly gamesWon?: number;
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
  /** It is in a round that has not been played, and brings nothing to anybody. */
  readonly uncounted?: boolean;
}

/** Too few sides turned up for it to be played. */
export function isWalkover(match: MatchResult): boolean {
  const present = match.sides.reduce((count, side) => count + (side.forfeited ? 0 : 1), 0);
  return match.kind === 'contest' && present < 2;
}

export function isFinished(match: MatchResult): boolean {
  if (match.kind !== 'contest' || isWalkover(match)) return true;
  return match.sides.every((side) => side.forfeited || side.place !== null);
}

/** It was decided with cards. One forfeit is enough to stop a table of three or five. */
export function wasPlayed(match: MatchResult): boolean {
  const allCame = match.sides.every((side) => !side.forfeited);
  return match.kind === 'contest' && allCame && isFinished(match);
}

/** Those that have something left to play, and nothing played. */
export function unplayedRounds(matches: readonly MatchResult[]): Set<number> {
  const rounds = [...Map.groupBy(matches, (match) => match.round)];
  return new Set(
    rounds.flatMap(([round, own]) => (own.some(wasPlayed) || own.every(isFinished) ? [] : round)),
  );
}

/**
 * Marks what a round hands out before anything in it has been played. Its byes and rests wait for
 * the first result. Its forfeits show at once, and lapse if the tournament ends without one.
 */
export function withUnplayedRounds(
  matches: readonly MatchResult[],
  isOver: boolean,
): MatchResult[] {
  const unplayed = unplayedRounds(matches);
  return matches.map((match) =>
    unplayed.has(match.round) && (match.kind !== 'contest' || (isOver && isFinished(match)))
      ? { ...match, uncounted: true }
      : match,
  );
}

export function sidesPresent(match: MatchResult): SideResult[] {
  return match.sides.filter((side) => !side.forfeited);
}

export function entrantsIn(sides: readonly SideResult[]): EntrantId[] {
  // `flatMap` takes ten times as long, which a large round robin feels.
  const entrants: EntrantId[] = [];
  for (const side of sides) for (const entrant of side.entrants) entrants.push(entrant);
  return entrants;
}

export function lastRound(matches: readonly MatchResult[]): number {
  return matches.reduce((last, match) => Math.max(last, match.round), 0);
}
