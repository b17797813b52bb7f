// Whatever happens at the desk, in any format, game and match length, the result is fair.
// `EVENINGS=20000 FIRST_EVENING=0` makes a longer search of it, or repeats one seed.
import path from 'node:path';
import { describe, onTestFinished, test } from 'vitest';
import { chunks, range } from '#engine/lists';
import { tempFolder } from '#test/support/folders';
import { Sequences } from './any-evening/sequence';
import { FAMILIES, type Family } from './any-evening/settings';

const FIRST = Number(process.env.FIRST_EVENING ?? 0);
const TURNS = { usual: 7, chained: 5 };
const LARGE_FIELD = { usual: 17, chained: 18 };

function play(family: Family, seeds: number[], fieldSize?: number) {
  const sequences = new Sequences(path.join(tempFolder(), 'test.circolo'));
  onTestFinished(() => sequences.close());
  for (const seed of seeds) {
    try {
      sequences.play(family, seed, fieldSize);
    } catch (error) {
      console.error(error.story);
      throw error;
    }
  }
}

describe.for(['usual', 'chained'] as const)('%s formats', { timeout: 600_000 }, (family) => {
  const formats = FAMILIES[family];
  const count = Number(process.env.EVENINGS ?? TURNS[family] * formats.length);
  const batches = chunks(
    range(count).map((index) => FIRST + index),
    100,
  );

  test.for(batches)('the evenings from seed %i', (seeds) => play(family, seeds));

  test('a larger field in each format that is not a round robin', () => {
    const hasTooManyMatches = /robin|league|^groups, then [pa]/;
    const seeds = formats.flatMap(({ name }, seed) => (hasTooManyMatches.test(name) ? [] : seed));
    play(family, seeds, LARGE_FIELD[family]);
  });
});

test('a lot drawn against a side that has left is asked for, where it moves the cut', () => {
  play('usual', [5067]);
});

test('a lot is explained where the knockout was drawn with no group match begun', () => {
  play('usual', [11073]);
});

test('no lot sets a place where a knockout by tables is given up with several level', () => {
  play('chained', [669, 1813]);
});
