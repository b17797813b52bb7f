import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { using } from '#db/connection';
import { FOUR, parted, Secretary, SIX } from '#test/club/merging/copies';
import { unpacked } from '#test/fixtures/unpacked';
import { circolo } from '#test/support/cli';
import { tempFolder } from '#test/support/folders';

const merge = (here, there, ...flags) => circolo('merge', here.file, there.file, ...flags);
const bytesOf = (...clubs) => clubs.map(({ file }) => fs.readFileSync(file).toString('base64'));

function tampered({ file: original }, sql: string) {
  const file = path.join(tempFolder(), 'other.circolo');
  fs.copyFileSync(original, file);
  using(new Sqlite(file), (sqlite) => sqlite.exec(sql));
  return { file };
}

describe('circolo merge', () => {
  it('lists on a dry run what it then brings in, once', async () => {
    const [here, there] = parted();
    there.add('Lia Gallo').play('Friday', FOUR);
    const before = bytesOf(here, there);
    const dry = await merge(here, there, '--dry-run');
    expect(bytesOf(here, there)).toEqual(before);

    const done = await merge(here, there);
    expect(done).toMatchObject({ status: 0, err: '' });
    expect(done.out).toMatch(
      /^Added. People: Lia Gallo\nAdded. Tournaments: Friday, 2027-01-15 \(2 entrants/,
    );
    expect(dry.out).toContain(done.out);
    expect(here.history).toEqual(there.history);

    const after = bytesOf(here);
    expect((await merge(here, there)).out).toBe('The other file has nothing new.');
    expect(bytesOf(here, there)).toEqual([...after, before[1]]);
  });

  it('refuses where both changed one thing, until it is told which to prefer', async () => {
    const [here, there] = parted();
    here.rename('Ada Neri', 'Ada Negri');
    there.add('Lia Gallo').rename('Ada Neri', 'Ada Nero');
    const refused = await merge(here, there);
    expect(refused).toMatchObject({ status: 1, out: '' });
    expect(refused.err).toContain('here: Name: Ada Negri\n  there: Name: Ada Nero');
    expect(here.names).not.toContain('Lia Gallo');

    expect((await merge(here, there, '--prefer', 'mine')).status).toBe(2);
    expect((await merge(here, there, '--prefer', 'there')).status).toBe(0);
    expect(here.history).toEqual(there.history);
  });

  it('finds nothing in the file itself', async () => {
    const [here] = parted((club) => club.play('Friday', FOUR));
    expect(await merge(here, here)).toMatchObject({
      status: 0,
      out: 'The other file has nothing new.',
    });
  });

  it('knows the people of an unrelated club by their names, and says so', async () => {
    const [here] = parted((club) => club.play('Friday', FOUR));
    const there = new Secretary().add('Lia Gallo', ...FOUR.toReversed());
    there.play('Friday', ['Lia Gallo', ...FOUR.slice(1)]);
    const ours = here.history;
    expect((await merge(here, there)).err).toContain('was never a copy of this club');
    expect(here.names).toEqual([...SIX, 'Lia Gallo'].sort());
    expect(new Set(here.history)).toEqual(new Set([...ours, ...there.history]));
    expect(here.listFrom(there)).toEqual([]);
  });

  it.each([1, 2])('brings a whole club of format %i into an empty one', async (format) => {
    const [here, there] = [new Secretary(), { file: unpacked(format) }];
    const before = bytesOf(there);
    expect((await merge(here, there)).status).toBe(0);
    expect(bytesOf(there)).toEqual(before);
    expect(here.history).toEqual(new Secretary(there.file).history);
    expect((await circolo('check', here.file)).status).toBe(0);
  });

  it.each([
    ['is missing', () => ({ file: path.join(tempFolder(), 'none.circolo') }), /none\.circolo/],
    ['is no club', () => ({ file: import.meta.filename }), /not a Circolo club/],
    ['is of a later release', (there) => tampered(there, 'PRAGMA user_version = 99'), /newer/],
    ['has lost a table', (there) => tampered(there, 'DROP TABLE deals'), /damaged|lacks|missing/],
    [
      'has lost a person',
      (there) => tampered(there, 'PRAGMA foreign_keys = OFF; DELETE FROM people WHERE id = 1'),
      /damaged/,
    ],
    [
      'has an unreadable result',
      (there) => tampered(there, `UPDATE games SET ending = '{'`),
      /“Friday” is damaged/,
    ],
  ])('refuses a file that %s, and takes none of it', async (_what, spoil, cause) => {
    const [here, there] = parted();
    there.add('Lia Gallo').play('Friday', FOUR);
    const before = bytesOf(here);
    const { status, err } = await merge(here, spoil(there));
    expect([status, err]).toEqual([1, expect.stringMatching(cause)]);
    expect(bytesOf(here)).toEqual(before);
  });
});
