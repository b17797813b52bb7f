import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { circolo } from '#test/support/cli';
import { tempFolder } from '#test/support/folders';

const HANDS = [
  '3d 3c 3s 5d 4d 6c 5c 4s 5s 4b',
  '6d 2d 2c 7c 4c 6s 7s 8s 5b 6b',
  '1d 8d 1c 8c 9s 10s 1s 7b 8b 9b',
  '7d 9d 10d 9c 10c 2s 10b 1b 2b 3b',
].map((hand) => hand.split(' '));

function record(game: string, deals: unknown[]): string {
  const file = path.join(tempFolder(), 'match.json');
  fs.writeFileSync(file, JSON.stringify({ format: 'circolo-match/1', game, deals }));
  return file;
}

const tresette = (...moves: string[]) => record('tresette', [{ dealer: 3, hands: HANDS, moves }]);
const truco = (...moves: string[]) =>
  record('truco', [
    {
      dealer: 1,
      hands: [
        ['5o', '12o', '4b'],
        ['7e', '4e', '1c'],
      ],
      moves,
    },
  ]);

test('it prints a move that the referee accepts, the same each time, and never declares', async () => {
  const args = ['hint', tresette(), truco('0 truco'), '--seed', '7', '--effort', '5'];
  const { status, out } = await circolo(...args);
  const [lead, answer] = out.split('\n').map((line) => JSON.parse(line).move);
  expect(status).toBe(0);
  expect(lead).toMatch(/^0 play /);
  expect((await circolo('referee', tresette(lead), truco('0 truco', answer))).status).toBe(0);
  expect((await circolo(...args)).out).toBe(out);
});

test('it refuses where nobody is to act or the record is broken, and goes on to the next file', async () => {
  const files = [truco('0 mazo'), record('truco', []), tresette('0 play 2d'), tresette()];
  const { status, out } = await circolo('hint', ...files, '--level', 'beginner');
  expect(status).toBe(1);
  expect(out.split('\n').map((line) => JSON.parse(line))).toMatchObject([
    { error: { code: 'advice.nobody-to-act' } },
    { error: { code: 'advice.nobody-to-act' } },
    { error: { deal: 1, move: 1 } },
    { move: '0 play 3d slide' },
  ]);
});

test.each([
  ['--level', 'wizard'],
  ['--effort', '0'],
  ['--seed', '1.5'],
])('%s %s is wrong usage', async (option, value) => {
  const { status, err } = await circolo('hint', tresette(), option, value);
  expect(status).toBe(2);
  expect(err).toContain(option);
});
