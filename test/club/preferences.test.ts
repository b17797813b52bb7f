import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { PreferenceStore } from '#club/preferences';
import { tempFolder } from '#test/support/folders';

const storeIn = (folder) => new PreferenceStore(folder, (error) => expect.unreachable(`${error}`));

it('keeps preferences across a restart', () => {
  const folder = tempFolder();
  storeIn(folder).change({ textSize: 150, language: undefined });
  expect(storeIn(folder).current).toMatchObject({ textSize: 150, language: 'system' });
});

it.each([
  ['{"textSize": 9000, "theme": "dark"}', 'dark'],
  ['{"textSi', 'system'],
  ['null', 'system'],
])('takes what it can read from %s', (text, theme) => {
  const folder = tempFolder();
  fs.writeFileSync(path.join(folder, 'preferences.json'), text);
  expect(storeIn(folder).current).toMatchObject({ textSize: 100, theme });
});

it.each([0, -5, 1, 1.5])('gives a usable window in place of one of size %d', (size) => {
  const folder = tempFolder();
  const window = { width: size, height: size, maximized: false };
  fs.writeFileSync(path.join(folder, 'preferences.json'), JSON.stringify({ window }));
  expect(storeIn(folder).current.window).toMatchObject({ width: 1366, height: 768 });
});
