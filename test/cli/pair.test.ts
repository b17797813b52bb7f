import fs from 'node:fs';
import path from 'node:path';
import iconv from 'iconv-lite';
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

it.each(['utf16', 'windows1252'])('reads names saved as %s, as Windows does', async (encoding) => {
  const file = path.join(tempFolder(), 'round.json');
  const entrants = ['Niccolò', 'Niccolà'];
  fs.writeFileSync(file, iconv.encode(JSON.stringify({ entrants, rounds: 1 }), encoding));
  const { out } = await circolo('pair', file);
  expect(JSON.parse(out).tables[0].sort()).toEqual(entrants.sort());
});

it('refuses a file that is missing or too large, by its cause', async () => {
  const large = path.join(tempFolder(), 'large.json');
  fs.writeFileSync(large, ' '.repeat(33 * 2 ** 20));
  const { out } = await circolo('pair', `${large}.missing`, large);
  const codes = out.split('\n').map((line) => JSON.parse(line).error.code);
  expect(codes).toEqual(['file.missing', 'cli.too-large']);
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

it.each([
  [
    'formats.field-too-large',
    '5000',
    { entrants: Array.from({ length: 5001 }, (_, n) => `P${n}`) },
  ],
  ['formats.field-too-large', '5000', { played: [Array(5001).fill({})] }],
  ['formats.too-many-played', '200', { rounds: 999, played: Array(201).fill(FIRST_ROUND) }],
  ['cli.too-many-values', '2500000', { notes: Array(2_500_000).fill(0) }],
])('refuses with %s past %s', async (code, limit, more) => {
  const { lines } = await pair({ ...EVENT, ...more });
  expect(lines).toEqual([{ error: { code, message: expect.stringContaining(limit) } }]);
});
