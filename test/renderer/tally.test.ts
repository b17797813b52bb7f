import { expect, it } from 'vitest';
import { tallyOf } from '@/games/truco/tally';

it.each([
  [17, 30, ['malas 5/5 5/5 5/5', 'buenas 2/5 0/5 0/5']],
  [10, 18, ['malas 5/5 4/4', 'buenas 1/5 0/4']],
  [8, 15, ['malas 5/5 2/2', 'buenas 1/5 0/3']],
  [7, null, ['5/5 2/2']],
])('tallies %i of %s', (total, target, expected) => {
  const halves = tallyOf(total, target).map(({ name, squares }) =>
    [name, ...squares.map(({ drawn, room }) => `${drawn}/${room}`)].join(' ').trim(),
  );
  expect(halves).toEqual(expected);
});
