import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CASES } from '#test/engine/game/cases';
import { circolo } from '#test/support/cli';
import { tempFolder } from '#test/support/folders';

function fileWith(text) {
  const file = path.join(tempFolder(), 'match.json');
  fs.writeFileSync(file, text);
  return file;
}

test.each(CASES)('$game: $name', async ({ record, expected }) => {
  const { status, out } = await circolo('referee', fileWith(JSON.stringify(record)));
  expect(JSON.parse(out)).toMatchObject(expected);
  expect(status).toBe(expected.error ? 1 : 0);
});

test.each(['utf8', 'utf16le'])('reads a record in %s with a byte-order mark', async (encoding) => {
  const { record, expected } = CASES[0];
  const file = fileWith(Buffer.from(`\ufeff${JSON.stringify(record)}`, encoding));
  expect(JSON.parse((await circolo('referee', file)).out)).toEqual(expected);
});

test('prints a line a file, and goes on after one that is refused', async () => {
  const broken = CASES.find(({ name }) => name === 'refused: does not follow suit');
  const files = [
    fileWith('not a record'),
    path.join(tempFolder(), 'missing.json'),
    tempFolder(),
    fileWith(JSON.stringify(broken.record)),
    fileWith(JSON.stringify(CASES[0].record)),
  ];
  const { status, out } = await circolo('referee', ...files);
  expect(status).toBe(1);
  expect(out.split('\n').map((line) => JSON.parse(line))).toMatchObject([
    { error: { deal: 0, move: 0, code: 'record.not-json' } },
    { error: { deal: 0, move: 0, code: 'file.missing' } },
    { error: { deal: 0, move: 0, code: 'file.is-folder' } },
    { error: { deal: 1, move: 3, message: expect.stringMatching(/^You must follow \w+\.$/) } },
    CASES[0].expected,
  ]);
});
