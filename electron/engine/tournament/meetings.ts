import { allPairs } from '../lists';
import {
  entrantsIn,
  isWalkover,
  sidesPresent,
  type EntrantId,
  type MatchResult,
  type SideResult,
} from './results';
import type { MatchKind } from './vocabulary';

/** How often each two entrants have come together. */
export class Meetings {
  private readonly counts = new Map<EntrantId, Map<EntrantId, number>>();

  between(a: EntrantId, b: EntrantId): number {
    return this.counts.get(a)?.get(b) ?? 0;
  }

  add(a: EntrantId, b: EntrantId): void {
    const count = this.between(a, b) + 1;
    this.counts.set(a, (this.counts.get(a) ?? new Map<EntrantId, number>()).set(b, count));
    this.counts.set(b, (this.counts.get(b) ?? new Map<EntrantId, number>()).set(a, count));
  }
}

/** Who has been drawn against whom, whether or not they played. */
export function opponentMeetings(matches: readonly MatchResult[]): Meetings {
  const meetings = new Meetings();
  for (const [one, other] of matches.flatMap((match) => allPairs(match.sides))) {
    for (const a of one.entrants) for (const b of other.entrants) meetings.add(a, b);
  }
  return meetings;
}

/** How many matches of a kind each entrant has been drawn in. */
export function appearances(
  matches: readonly MatchResult[],
  kind: MatchKind,
): (entrant: EntrantId) => number {
  return countIn(matches.flatMap((match) => (match.kind === kind ? match.sides : [])));
}

/** How many wins each entrant has had without playing: byes, and the forfeits of others. */
export function freeWins(matches: readonly MatchResult[]): (entrant: EntrantId) => number {
  const free = matches.filter((match) => match.kind === 'bye' || isWalkover(match));
  return countIn(free.flatMap(sidesPresent));
}

function countIn(sides: readonly SideResult[]): (entrant: EntrantId) => number {
  const counts = new Map<EntrantId, number>();
  for (const id of entrantsIn(sides)) counts.set(id, (counts.get(id) ?? 0) + 1);
  return (entrant) => counts.get(entrant) ?? 0;
}

/** The same for the same entrants in any order. */
export function companyKey(ids: readonly EntrantId[]): string {
  return ids.toSorted((a, b) => a - b).join();
}
