import { expect, test } from 'vitest';
import { chunks, range } from '#engine/lists';
import { seededRandom, shuffled } from '#engine/random';
import { select } from '#engine/tournament/selection';

test('whoever plays in several heats qualifies once, and no place is wasted or jumped', () => {
  for (const seed of range(300)) {
    const random = seededRandom(seed);
    const heats = range(2 + random.below(3)).map((heat) => ({
      name: `heat ${heat}`,
      contenders: chunks(shuffled(range(20).map(String), random).slice(0, 10), 2).map(
        (marks, at) => ({ marks, place: at + 1, lot: 0 }),
      ),
      firstPlace: 1,
      lastPlace: 1 + random.below(3),
      takesLevel: false,
    }));

    const through = new Set();
    select(heats, { passesOn: true }).forEach(({ taken }, at) => {
      const { contenders, lastPlace } = heats[at];
      const free = contenders.filter(({ marks }) => !marks.some((person) => through.has(person)));
      expect(taken, `seed ${seed}`).toEqual(free.slice(0, lastPlace));
      for (const person of taken.flatMap(({ marks }) => marks)) through.add(person);
    });
  }
});
