// Whatever happens at the desk, in any format, game and match length, the result is fair.
// `EVENINGS=20000 FIRST_EVENING=0` makes a longer search of it, or repeats one seed.
import path from 'node:path';
import { onTestFinished, test } from 'vitest';
import { chunks, range } from '#engine/lists';
import { tempFolder } from '#test/support/folders';
import { Sequences } from './any-evening/sequence';
import { FORMATS } from './any-evening/settings';

const COUNT = Number(process.env.EVENINGS ?? 7 * FORMATS.length);
const FIRST = Number(process.env.FIRST_EVENING ?? 0);
const LARGE_FIELD = 17;

function play(seeds: number[], fieldSize?: number) {
  const sequences = new Sequences(path.join(tempFolder(), 'test.circolo'));
  onTestFinished(() => sequences.close());
  for (const seed of seeds) {
    try {
      sequences.play(seed, fieldSize);
    } catch (error) {
      console.error(error.story);
      throw error;
    }
  }
}

const batches = chunks(
  range(COUNT).map((index) => FIRST + index),
  100,
);

test.for(batches)('the evenings from seed %i', { timeout: 600_000 }, (seeds) => play(seeds));

test('a larger field in each format that is not a round robin', { timeout: 600_000 }, () => {
  const seeds = FORMATS.flatMap(({ name }, seed) => (/robin|league/.test(name) ? [] : seed));
  play(seeds, LARGE_FIELD);
});

test('a lot drawn against a side that has left is asked for, where it moves the cut', () => {
  play([5067]);
});
