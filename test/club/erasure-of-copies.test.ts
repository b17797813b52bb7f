import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, it } from 'vitest';
import { restore } from '#club/backups/restoring';
import { erasePerson } from '#club/members/erasure-of-copies';
import { mergePeople } from '#club/members/merge';
import { listPeople } from '#club/members/people';
import { renamePerson } from '#club/members/roster';
import { saveHonour } from '#club/seasons/honours';
import { readFormatVersion, using } from '#db/connection';
import { unpacked } from '#test/fixtures/unpacked';
import { contentsOf, run } from '#test/support/club';
import { add, backedUpNames, namesIn, spoilPageOf, stopTimers } from '#test/support/files';
import { tempFolder } from '#test/support/folders';
import { testSession } from '#test/support/session';

stopTimers();

const backUp = (session) => session.backups.take(session.club(), 'import');
const backupFiles = ({ backups: { catalogue } }) =>
  catalogue.list().map(({ id }) => catalogue.fileOf(id));
const erase = ({ session, preferences }, personId, more = {}) =>
  erasePerson(session, preferences, { personId, mentions: [], fromCopies: true, ...more });
const filesWith = (text, ...folders) =>
  folders.flatMap((folder) =>
    fs
      .readdirSync(folder)
      .filter((name) => fs.readFileSync(path.join(folder, name)).includes(text)),
  );
const rowsIn = (file) =>
  using(new Sqlite(file, { readonly: true }), ($client) => ({
    ...contentsOf({ db: { $client } }),
    log: $client.prepare('SELECT * FROM change_log').all(),
  }));

it('takes every spelling and chosen text out of the backups and second copies, where asked', async () => {
  const opened = testSession();
  const { session } = opened;
  const club = session.club();
  const [personId, duplicateId, ada] = ['Mario Rozzi', 'Marjo Rosi', 'Ada'].map((name) =>
    add(session, name),
  );
  await backUp(session);
  run(club, mergePeople, { personId, duplicateId });
  run(club, renamePerson, { personId, name: 'Mario Rossi', nickname: 'Baffo' });
  run(club, saveHonour, {
    honourId: null,
    year: 1987,
    title: 'Coppa Mario Rossi',
    winners: [{ personId: null, name: 'M. Rossi' }],
  });
  await backUp(session);
  const folders = [
    session.backups.catalogue.folder,
    await session.secondCopies.choose(tempFolder()),
  ];

  await erase(opened, ada, { fromCopies: false });
  const mentions = [{ kind: 'honour', text: 'M. Rossi' }];
  expect(await erase(opened, personId, { mentions })).toEqual({ left: 0, isPlaceAbsent: false });
  expect(backedUpNames(session)).toEqual([
    ['', 'Ada'],
    ['', '', 'Ada'],
  ]);
  expect(
    ['Rozzi', 'Rosi', 'Baffo', 'M. Rossi'].flatMap((text) => filesWith(text, ...folders)),
  ).toEqual([]);
  expect(filesWith('Coppa Mario Rossi', ...folders)).toHaveLength(2);
});

it('changes nothing else in a backup, which stays in the format that it had', async () => {
  const opened = testSession();
  const { session } = opened;
  session.open(unpacked(1));
  const [file] = backupFiles(session);
  const before = rowsIn(file);
  const { id, name } = listPeople(session.club())[0];
  await erase(opened, id);

  const people = before.people.map((row) =>
    row.id === id ? { ...row, name: '', nickname: null, status: 'anonymous' } : row,
  );
  expect(rowsIn(file)).toEqual({ ...before, people });
  expect(readFormatVersion(file)).toBe(1);
  expect(filesWith(name, path.dirname(file))).toEqual([]);
});

it('spares somebody else who had the same id before a restore', async () => {
  const opened = testSession();
  const { session, folder } = opened;
  const ada = add(session, 'Ada');
  await backUp(session);
  add(session, 'Bice');
  add(session, 'Ciro');
  await restore(session, session.backups.catalogue.list()[0].id, folder);

  expect(await erase(opened, add(session, 'Ciro'))).toMatchObject({ left: 1 });
  expect(await erase(opened, ada)).toMatchObject({ left: 0 });
  expect(backedUpNames(session)).toEqual([['', 'Bice', 'Ciro'], ['']]);
});

it('leaves a damaged backup and an absent stick as they are, says so, and can try again', async () => {
  const opened = testSession();
  const { session } = opened;
  const personId = add(session, 'Ada');
  await backUp(session);
  const [file] = backupFiles(session);
  spoilPageOf(file, 'deals');
  const damaged = fs.readFileSync(file);
  const place = await session.secondCopies.choose(tempFolder());
  fs.renameSync(place, `${place}-out`);

  expect(await erase(opened, personId)).toEqual({ left: 1, isPlaceAbsent: true });
  expect(fs.readFileSync(file).equals(damaged)).toBe(true);
  fs.renameSync(`${place}-out`, place);
  expect(await erase(opened, personId)).toEqual({ left: 1, isPlaceAbsent: false });
  expect(fs.readdirSync(place).map((name) => namesIn(path.join(place, name)))).toEqual([['']]);
});
