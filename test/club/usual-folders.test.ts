import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { documentsOrHome, folderForClubs } from '#club/usual-folders';
import { tempFolder } from '#test/support/folders';

const HOME = 'C:\\Users\\Ada';

it.each([
  ['Documents', 'documents'],
  ['Dropboxer\\Documents', 'documents'],
  ['OneDrive\\Documenti', 'home'],
  ['OneDrive - Comune di Bari\\Documenti', 'home'],
  ['Dropbox (Personal)\\Documents', 'home'],
  ['iCloudDrive\\Documents', 'home'],
])('with the documents in %s, keeps clubs in %s', (inside, chosen) => {
  const folders = { home: HOME, documents: `${HOME}\\${inside}` };
  expect(folderForClubs((name) => folders[name])).toBe(folders[chosen]);
  expect(documentsOrHome((name) => folders[name])).toBe(folders.documents);
});

it('keeps clubs out of the documents of a Mac once iCloud has them', () => {
  const home = tempFolder();
  const folders = { home, documents: path.join(home, 'Documents') };
  expect(folderForClubs((name) => folders[name])).toBe(folders.documents);
  const link = path.join(home, 'Library/Mobile Documents/com~apple~CloudDocs/Documents');
  fs.mkdirSync(link, { recursive: true });
  expect(folderForClubs((name) => folders[name])).toBe(home);
});

it('takes the home folder where the system has lost the documents', () => {
  const system = (name) => {
    if (name === 'documents') throw new Error("Failed to get 'documents' path");
    return HOME;
  };
  expect([documentsOrHome(system), folderForClubs(system)]).toEqual([HOME, HOME]);
});
