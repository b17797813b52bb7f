import { chunks, sum } from '../lists';
import { seededRandom, shuffled } from '../random';

export interface TeamDraw<T> {
  readonly teams: T[][];
  /** Those beyond the last full team, chosen by lot. */
  readonly leftOver: T[];
}

/**
 * Draws people into teams of `size`: by chance alone or, given their ratings, the strongest with
 * the weakest, so that the teams are as even as they can be.
 */
export function drawTeams<T>(
  people: readonly T[],
  size: number,
  seed: number,
  ratingOf?: (person: T) => number,
): TeamDraw<T> {
  const random = seededRandom(seed);
  const drawn = shuffled(people, random);
  const count = Math.floor(people.length / size);
  const leftOver = drawn.splice(count * size);
  if (!ratingOf || count === 0) return { teams: chunks(drawn, size), leftOver };

  const [captains = [], ...pots] = chunks(
    drawn.sort((a, b) => ratingOf(b) - ratingOf(a)),
    count,
  );
  const teams = chunks(captains, 1);
  for (const pot of pots) {
    teams.sort((a, b) => sum(a.map(ratingOf)) - sum(b.map(ratingOf)));
    pot.forEach((person, index) => teams[index]?.push(person));
  }
  return { teams: shuffled(teams, random), leftOver };
}
