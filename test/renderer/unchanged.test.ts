import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepUnchanged } from '@/app/unchanged';

test('only the part that has changed, and what holds it, is new', () => {
  const known = { name: 'Friday', tables: [{ scores: [21, 9] }, { scores: [0, 0] }] };
  const fresh = { name: 'Friday', tables: [{ scores: [21, 9] }, { scores: [3, 8] }] };
  const kept = keepUnchanged(known, fresh);
  expect(kept).not.toBe(known);
  expect(kept.tables[0]).toBe(known.tables[0]);
  expect(kept.tables[1]).toEqual({ scores: [3, 8] });
  expect(keepUnchanged(kept, structuredClone(kept))).toBe(kept);
});

test('whatever was known, the reply stays what it was', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, null, undefined),
      fc.uint8Array({ maxLength: 1 }),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('0', 'a', 'b'), tie('value'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(value, value, (known, fresh) => {
      expect(keepUnchanged(known, structuredClone(fresh))).toStrictEqual(fresh);
    }),
    { seed: 1, numRuns: 500 },
  );
});
