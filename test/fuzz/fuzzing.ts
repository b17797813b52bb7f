// `FUZZ=100 SEED=2 npm run test:unit -- test/fuzz` tries a hundred times as many, and others.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Refusal } from '#engine/refusal';
import { translatorFor } from '#language/translator';

const TIMES = Number(process.env.FUZZ ?? 1);
const SEED = Number(process.env.SEED ?? 1);

/**
 * `parse` must give a value, nothing, or a refusal that has its words, and checks each value itself.
 * The inputs must reach both a value and its lack, or they would prove little.
 */
export function fuzz(name, runs, inputs, parse) {
  it(name, { timeout: 60_000 * TIMES }, async () => {
    const outcomes = new Set<string>();
    const property = fc.asyncProperty(inputs, async (input) => {
      try {
        outcomes.add((await parse(input)) === undefined ? 'refused' : 'read');
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const words = translatorFor('en').explain(error.data);
        if (/^\w+\.errors\.|\[object /.test(words)) throw new Error(words, { cause: error });
        outcomes.add('refused');
      }
    });
    await fc.assert(property, { seed: SEED, numRuns: runs * TIMES });
    expect([...outcomes].toSorted()).toEqual(['read', 'refused']);
  });
}

/** Pieces that mean something to the parser, mixed with some that do not, and now and then a long run. */
export function textsOf(pieces: string[], most = 6) {
  const known = fc.constantFrom(...pieces);
  const piece = fc.oneof(
    { weight: 24, arbitrary: known },
    { weight: 4, arbitrary: fc.nat(10_000).map(String) },
    { weight: 2, arbitrary: fc.string({ unit: 'binary', maxLength: 2 }) },
    { weight: 1, arbitrary: fc.tuple(known, fc.nat(400)).map(([text, n]) => text.repeat(n)) },
  );
  return fc.array(piece, { maxLength: most }).map((parts) => parts.join(''));
}

/** One of `texts`, with a few stretches cut out or written over. */
export function damaged(texts: string[], insertions) {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), insertions), { maxLength: 3 });
  return fc.tuple(fc.constantFrom(...texts), edits).map(([text, all]) =>
    all.reduce((edited, [place, length, inserted]) => {
      const at = place % (edited.length + 1);
      return edited.slice(0, at) + inserted + edited.slice(at + length);
    }, text),
  );
}
