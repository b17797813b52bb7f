import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatThirds, parseThirds } from '#engine/thirds';

test.each([
  [0, '0'],
  [1, '⅓'],
  [44, '14⅔'],
  [63, '21'],
  [-38, '−12⅔'],
])('%i thirds are written %s', (thirds, text) => {
  expect(formatThirds(thirds)).toBe(text);
});

test.each([
  ['20', 'thirds', 20],
  ['20', 'points', 60],
  ['6 2/3', 'thirds', 20],
  ['6⅔', 'thirds', 20],
  [' 6 ⅔ ', 'points', 20],
  ['6 e 2/3', 'points', 20],
  ['2/3', 'thirds', 2],
  ['21,33', 'points', 64],
  ['21.7', 'points', 65],
] as const)('"%s" typed in %s is %i thirds', (text, unit, thirds) => {
  expect(parseThirds(text, unit)).toBe(thirds);
});

test.each(['', '-1', 'six', '6 3/3', '62/3', '6 1/2', '1e3', '21 19'])(
  '"%s" is no score',
  (text) => {
    expect(parseThirds(text, 'points')).toBeUndefined();
  },
);

test('what is displayed reads back as the same score', () => {
  fc.assert(
    fc.property(fc.nat(3000), (thirds) => parseThirds(formatThirds(thirds), 'points') === thirds),
    { seed: 1 },
  );
});
