// A match in the cells that the import reads.
import { entrantName, linedUpOn } from '#club/tournaments/names';
import { matchesOf } from '#club/tournaments/progress';
import type { StoredEntrant, StoredMatch, StoredTournament } from '#club/tournaments/stored';
import type { TableCell } from '#engine/exchange/vocabulary';
import { merit, type Direction } from '#engine/vocabulary';

/** What those cells cannot say of a match. */
export type MatchLoss = 'sides' | 'unfinished' | 'no-score' | 'games' | 'both-absent';

/** From `namesakeLabels`. */
export type Labels = ReadonlyMap<number, string>;

/** A side, both scores, the other side, and the outcome. */
export function resultCells(
  tournament: StoredTournament,
  { kind, sides }: StoredMatch,
  labels: Labels,
): TableCell[] {
  // The side that won a forfeit is written first.
  const [a, b] = sides[0]?.forfeited ? sides.toReversed() : sides;
  const [nameA, nameB] = [a, b].map((side) => {
    const entrant = tournament.entrants.get(side?.entrantId ?? 0);
    return entrant ? namesOf(entrant, labels).join(' / ') : null;
  });
  const outcome = kind === 'excused' ? 'excused' : b?.forfeited ? 'forfeit' : null;
  return [nameA, a?.score, b?.score, nameB, outcome].map((cell) => cell ?? null);
}

/** An entrant is written as its people, since those are what the club remembers. */
export function namesOf(entrant: StoredEntrant, labels: Labels): string[] {
  const names = entrant.people.map(({ id, name }) => labels.get(id) ?? (name || `Anonymous ${id}`));
  return names.length > 0 ? names : [entrantName(entrant)];
}

export function lossOfMatch(
  { kind, state, sides }: StoredMatch,
  direction: Direction,
): MatchLoss | undefined {
  const [a, b] = sides;
  if (sides.length > 2 || sides.some((side) => side.partnerId !== null)) return 'sides';
  if (sides.some((side) => side.entrantId === null)) return 'unfinished';
  if (kind !== 'contest' || !a || !b) return a?.forfeited ? 'unfinished' : undefined;
  if (a.forfeited && b.forfeited) return 'both-absent';
  if (a.forfeited || b.forfeited) return undefined;
  if (state !== 'finished') return 'unfinished';
  if (a.score === null || b.score === null) return 'no-score';
  const scoresTellTheWinner =
    Math.sign(merit(a.score - b.score, direction)) === Math.sign(Number(b.place) - Number(a.place));
  return scoresTellTheWinner ? undefined : 'games';
}

/** An entrant is written under one set of names, and these would claim matches that others played. */
export function hasSubstitutes(tournament: StoredTournament): boolean {
  const sides = tournament.stages.flatMap(matchesOf).flatMap((match) => match.sides);
  const idsOf = (people: readonly { id: number }[] = []): string =>
    String(people.map(({ id }) => id).sort());
  return sides.some((side) =>
    linedUpOn(tournament, side).some(
      ({ id, people }) => idsOf(people) !== idsOf(tournament.entrants.get(id)?.people),
    ),
  );
}
