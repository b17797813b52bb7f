import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { circolo } from '#test/support/cli';
import { tempFolder } from '#test/support/folders';

const FIRST_ROUND = [
  { a: 'A', b: 'B', winner: 'A' },
  { a: 'C', b: 'D', winner: null },
  { bye: 'E' },
];
const EVENT = { entrants: [...'ABCDE'], rounds: 4, seed: 7, played: [FIRST_ROUND] };

async function pair(...contents) {
  const folder = tempFolder();
  const files = contents.map((content, index) => {
    const file = path.join(folder, `${index}.json`);
    fs.writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
    return file;
  });
  const { out, ...rest } = await circolo('pair', ...files);
  return { ...rest, lines: out.split('\n').map((line) => JSON.parse(line)) };
}

it('prints the next round, with the bye for the lowest score', async () => {
  const { status, lines } = await pair(EVENT, { ...EVENT, withdrawn: ['B'] });
  expect(status).toBe(0);
  expect(lines.map((line) => line.bye)).toEqual(['B', null]);
  for (const { tables } of lines) expect(tables.flat().sort()).toEqual([...'ACDE']);
});

it('warns of a rematch that cannot be avoided', async () => {
  const { status, lines, err } = await pair({ ...EVENT, withdrawn: [...'CDE'] });
  expect([status, lines[0].rematches]).toEqual([0, [['A', 'B']]]);
  expect(err).toContain('A and B meet again');
});

it.each([
  ['{', 'not valid JSON'],
  [{ ...EVENT, rounds: 'four' }, '“rounds”'],
  [{ ...EVENT, entrants: [...'ABCDEA'] }, '“A” is entered twice'],
  [{ ...EVENT, withdrawn: ['Z'] }, '“Z” is not among the entrants'],
  [{ ...EVENT, played: [[...FIRST_ROUND, { bye: 'A' }]] }, '“A” appears twice in round 1'],
  [{ ...EVENT, played: [[{ a: 'A', b: 'B', winner: 'C' }]] }, '“C” is given as the winner'],
  [{ ...EVENT, rounds: 1 }, 'Every planned round has been played'],
  [{ ...EVENT, withdrawn: [...'BCDE'] }, 'nobody to pair'],
])('refuses file %#, and goes on to the next', async (content, cause) => {
  const { status, lines } = await pair(content, EVENT);
  expect(status).toBe(1);
  expect(lines[0].error.message).toContain(cause);
  expect(lines[1].tables).toHaveLength(2);
});
