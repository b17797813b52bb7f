import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { backupsOnOffer, restore, saveCopy } from '#club/backups/restoring';
import { unusedClubPath } from '#club/club-file';
import { insertPerson } from '#club/members/people';
import { transact } from '#club/transaction';
import { translatorFor } from '#language/translator';
import { circolo, circoloWith } from '#test/support/cli';
import { refusalFrom } from '#test/support/club';
import { add, names, spoilPageOf } from '#test/support/files';
import { tempFolder } from '#test/support/folders';
import { testSession } from '#test/support/session';
import { testTournament } from '#test/support/tournament';

function withSqlite(file, sql) {
  new Sqlite(file).exec(sql).close();
}

const FAULTS = [
  ['damaged', 'file.damaged', (file) => spoilPageOf(file, 'deals')],
  ['cut short', 'file.damaged', (file) => fs.truncateSync(file, fs.statSync(file).size - 8192)],
  ['cut inside its header', 'file.damaged', (file) => fs.truncateSync(file, 40)],
  ['empty', 'file.empty', (file) => fs.truncateSync(file, 0)],
  ['a text', 'file.not-a-club', (file) => fs.writeFileSync(file, 'Nome;Cognome\n'.repeat(99))],
  ['another database', 'file.other-database', (f) => withSqlite(f, 'PRAGMA application_id = 7')],
  ['from a newer version', 'file.newer', (file) => withSqlite(file, 'PRAGMA user_version = 99')],
] as const;

describe('a file that cannot be opened', () => {
  it.each(FAULTS)('is left as it is when %s, and a backup carries on', async (_, code, spoil) => {
    const { session, file, folder } = testSession();
    add(session, 'Ada');
    await session.backups.take(session.club(), 'round');
    session.close();
    spoil(file);
    const bytes = fs.readFileSync(file);

    session.open(file);
    expect(session.current).toBeUndefined();
    expect(session.problem?.refusal.code).toBe(code);

    const message = translatorFor('en').explain(session.problem!.refusal);
    const backup = session.backups.catalogue.fileOf(backupsOnOffer(session)[0]!.id);
    expect(await circoloWith(path.join(folder, 'data'), ['check', file])).toEqual({
      status: 1,
      out: '',
      err: `circolo: ${message}\nThe latest backup is ${backup}`,
    });

    await restore(session, backupsOnOffer(session)[0]!.id, folder);
    expect(names(session)).toEqual(['Ada']);
    expect(fs.readFileSync(file).equals(bytes)).toBe(true);
  });

  it('leaves the open club open', () => {
    const { session, folder, file } = testSession();
    session.open(path.join(folder, 'gone.circolo'));
    expect(session.problem?.refusal.code).toBe('file.missing');
    expect(session.club().path).toBe(file);
    expect(fs.existsSync(path.join(folder, 'gone.circolo'))).toBe(false);
  });
});

describe('a write that the file cannot take', () => {
  const sqliteOf = (session) => session.club().db.$client;
  const replace = (file) => {
    fs.copyFileSync(file, `${file}.synced`);
    fs.renameSync(`${file}.synced`, file);
  };
  /** Windows does not allow it. */
  const movingWhileOpen = [
    ['file.moved', ({ file }) => fs.renameSync(file, `${file}.moved`)],
    ['file.moved', ({ file }) => replace(file)],
  ];

  it.each([
    ['file.disk-full', ({ session }) => sqliteOf(session).pragma('max_page_count = 1')],
    ['file.read-only', ({ session }) => sqliteOf(session).pragma('query_only = ON')],
    ...(process.platform === 'win32' ? [] : movingWhileOpen),
  ])('is refused as %s, and can be saved elsewhere', async (code, hinder) => {
    const opened = testSession();
    const { session, folder } = opened;
    add(session, 'Ada');
    hinder(opened);
    const addMany = () =>
      transact(session.club(), () => {
        for (let n = 0; n < 200; n++)
          insertPerson(session.club(), `Socio ${n}`.padEnd(99, 'o'), 'member');
      });

    expect(refusalFrom(addMany)).toMatchObject({ code, unsaved: true });
    expect(names(session)).toEqual(['Ada']);

    await saveCopy(session, path.join(folder, 'stick.circolo'), true);
    addMany();
    expect(names(session)).toHaveLength(201);
  });
});

describe('another program’s write', () => {
  it('is announced once it is over', () => {
    const { session, file } = testSession();
    const { revision } = session;
    const other = new Sqlite(file);
    other.exec(`BEGIN EXCLUSIVE; UPDATE club SET name = 'Renamed'`);
    session.look();
    expect(session.revision).toBe(revision);

    other.exec('COMMIT').close();
    session.look();
    expect(session.revision).toBe(revision + 1);
  });
});

describe('circolo check', () => {
  it.each([
    [`UPDATE games SET ending = '{"kind": "winner", "side": 4}' WHERE id = 1`],
    [`UPDATE stages SET format = '{"kind": "sw'`],
  ])('reports an entry that cannot be read: %s', async (damage) => {
    const { club } = testTournament(4, { kind: 'swiss', rounds: 2 }).draw().playTables();
    expect(await circolo('check', club.path)).toMatchObject({ status: 0 });

    club.db.$client.exec(damage);
    const { status, err } = await circolo('check', club.path);
    expect([status, err]).toEqual([1, expect.stringContaining('1 stored entry cannot be read')]);
  });

  it('reads a file whose last write was cut off, and changes neither it nor its journal', async () => {
    const { session, file } = testSession();
    add(session, 'Ada');
    const sqlite = session.club().db.$client;
    const crashed = path.join(tempFolder(), 'crashed.circolo');
    sqlite.pragma('cache_size = 1');
    sqlite.exec('BEGIN');
    for (let n = 0; n < 2000; n++)
      insertPerson(session.club(), `Socio ${n}`.padEnd(99, 'o'), 'member');
    for (const end of ['', '-journal']) fs.copyFileSync(file + end, crashed + end);
    sqlite.exec('ROLLBACK');
    const read = () => ['', '-journal'].map((end) => fs.readFileSync(crashed + end, 'hex'));
    const before = read();

    expect((await circolo('check', crashed)).out).toContain('Members: 1.');
    expect(read()).toEqual(before);
  });
});

describe('the name of a new club file', () => {
  it.each([
    ['Amici del Tresette', 'Amici del Tresette.circolo'],
    ['../../Bar: "Sport"?', 'Bar Sport.circolo'],
    ['CON', 'Circolo CON.circolo'],
    ['???', 'Circolo.circolo'],
  ])('for %s is %s', (name, expected) => {
    const folder = tempFolder();
    expect(unusedClubPath(folder, name)).toBe(path.join(folder, expected));
  });

  it('never takes that of another file', () => {
    const { folder } = testSession();
    expect(path.basename(unusedClubPath(folder, 'test'))).toBe('test 2.circolo');
  });
});
