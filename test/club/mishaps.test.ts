// What other programs do to the club's file while it is open.
import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, vi } from 'vitest';
import { dispatch } from '#api/dispatch';
import { backupsOnOffer, restore, saveCopy } from '#club/backups/restoring';
import { safetyOf } from '#club/backups/safety';
import { undo } from '#club/history/undo';
import { insertPerson } from '#club/members/people';
import { transact } from '#club/transaction';
import { refusalFrom } from '#test/support/club';
import {
  add,
  addTo,
  backedUpNames,
  names,
  namesIn,
  spoilPageOf,
  stopTimers,
} from '#test/support/files';
import { testHost } from '#test/support/host';
import { testSession } from '#test/support/session';

stopTimers();

/** Ada is in the older copy, and Bice only in the open club. */
function withOlderCopy() {
  const opened = testSession();
  const older = path.join(opened.folder, 'older.circolo');
  add(opened.session, 'Ada');
  fs.copyFileSync(opened.file, older);
  add(opened.session, 'Bice');
  return { ...opened, older };
}

const overwrite = (file, source) => fs.writeFileSync(file, fs.readFileSync(source));
const isWindows = process.platform === 'win32';

const LOSSES = [
  ['overwritten by an older copy', 'file.replaced', ({ file, older }) => overwrite(file, older)],
  [
    'overwritten by a copy with as many commits',
    'file.replaced',
    ({ file, older }) => overwrite(file, addTo(older, 'Zeno')),
  ],
  [
    'overwritten by a copy with more commits',
    'file.replaced',
    ({ file, older }) => overwrite(file, addTo(older, 'Zeno', 'Ugo')),
  ],
  ['emptied', 'file.replaced', ({ file }) => fs.truncateSync(file)],
  // Windows allows neither while the file is open.
  ...(isWindows
    ? []
    : [
        ['deleted', 'file.moved', ({ file }) => fs.rmSync(file)],
        ['renamed over', 'file.moved', ({ file, older }) => fs.renameSync(older, file)],
      ]),
];

describe.each(LOSSES)('an open file that is %s', (_, code, befall) => {
  const bytesOf = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'base64') : null);

  it('takes no write and no undo, and what was confirmed can be saved elsewhere', async () => {
    const opened = withOlderCopy();
    const { session, folder, file } = opened;
    befall(opened);
    const left = bytesOf(file);

    expect(refusalFrom(() => undo(session.club()))).toMatchObject({ code, unsaved: true });
    expect(refusalFrom(() => add(session, 'Carla'))).toMatchObject({ code, unsaved: true });
    expect(names(session)).toEqual(['Ada', 'Bice']);
    await saveCopy(session, path.join(folder, 'stick.circolo'), true);
    add(session, 'Carla');
    expect(namesIn(path.join(folder, 'stick.circolo'))).toEqual(['Ada', 'Bice', 'Carla']);
    expect(bytesOf(file)).toBe(left);
  });

  it.each(['look', 'close', 'windUp'])('is noticed by %s, which leaves a backup', (notice) => {
    const opened = withOlderCopy();
    befall(opened);
    opened.session[notice]();
    expect(backedUpNames(opened.session)).toEqual([['Ada', 'Bice']]);
  });

  it('still has its ratings', () => {
    const opened = withOlderCopy();
    befall(opened);
    opened.session.look();
    expect(namesIn(opened.session.readablePath())).toEqual(['Ada', 'Bice']);
  });

  it('can be saved in its old place again', async () => {
    const opened = withOlderCopy();
    befall(opened);
    await saveCopy(opened.session, opened.file, true, { confirmed: true });
    add(opened.session, 'Carla');
    expect(namesIn(opened.file)).toEqual(['Ada', 'Bice', 'Carla']);
  });
});

describe('an open file', () => {
  it('is not taken for replaced when it is only touched, or a write of its own is rolled back', () => {
    const { session, file } = withOlderCopy();
    fs.utimesSync(file, 1e9, 1e9);
    expect(session.look()).toBe('same');

    session.club().db.$client.pragma('cache_size = 1');
    const spill = () => {
      for (let n = 0; n < 600; n++) insertPerson(session.club(), `${n}`.padEnd(99, 'o'), 'member');
      throw new Error('Too late');
    };
    expect(() => transact(session.club(), spill)).toThrow('Too late');
    expect(session.look()).toBe('same');
  });

  it('is taken up again when it comes back', () => {
    const { session, file } = withOlderCopy();
    const bytes = fs.readFileSync(file);
    fs.truncateSync(file);
    session.look();
    fs.writeFileSync(file, bytes);
    session.look();
    add(session, 'Carla');
    expect(namesIn(file)).toEqual(['Ada', 'Bice', 'Carla']);
  });

  it('is not taken for damaged when it is seen half rewritten', () => {
    const { session, file } = withOlderCopy();
    const bytes = fs.readFileSync(file);
    fs.writeFileSync(file, bytes.subarray(0, 8192));
    session.look();
    fs.writeFileSync(file, bytes);
    session.look();
    add(session, 'Carla');
    expect(namesIn(file)).toEqual(['Ada', 'Bice', 'Carla']);
  });

  it.each(['people', 'deals'])(
    'closes when a page of %s is overwritten, and loses nothing',
    async (table) => {
      const { session, file, folder } = withOlderCopy();
      spoilPageOf(file, table);
      expect(refusalFrom(() => add(session, 'Carla')).code).toBe('file.damaged');
      expect(session.current).toBeUndefined();

      await restore(session, backupsOnOffer(session)[0]!.id, folder);
      expect(names(session)).toEqual(['Ada', 'Bice']);
    },
  );

  it('can be restored before its damage has been noticed', async () => {
    const { session, file, folder } = withOlderCopy();
    await session.backups.take(session.club(), 'round');
    spoilPageOf(file, 'people');
    await restore(session, backupsOnOffer(session)[0]!.id, folder);
    expect(names(session)).toEqual(['Ada', 'Bice']);
  });

  it.skipIf(isWindows)(
    'is backed up before a restore replaces it, if it is a newer copy',
    async () => {
      const { session, file, folder, older } = withOlderCopy();
      await session.backups.take(session.club(), 'round');
      const { id } = backupsOnOffer(session)[0]!;
      fs.copyFileSync(file, older);
      fs.renameSync(addTo(older, 'Zeno'), file);

      await restore(session, id, folder);
      expect(namesIn(file)).toEqual(['Ada', 'Bice']);
      expect(backedUpNames(session)).toContainEqual(['Ada', 'Bice', 'Zeno']);
    },
  );
});

describe('an open file that is too large for memory', () => {
  function withLargeFile() {
    const opened = withOlderCopy();
    opened.session.release();
    new Sqlite(opened.file).exec('CREATE TABLE ballast AS SELECT zeroblob(34e6)').close();
    fs.utimesSync(opened.file, 1e9, 1e9);
    opened.session.open(opened.file);
    return opened;
  }

  it.each([
    ['file.replaced', ({ file, older }) => overwrite(file, older)],
    ['file.damaged', ({ file }) => spoilPageOf(file, 'deals')],
  ])('is closed as %s, and not written to', (code, befall) => {
    const opened = withLargeFile();
    befall(opened);
    expect(refusalFrom(() => add(opened.session, 'Dino')).code).toBe(code);
    expect(opened.session.problem).toMatchObject({ wasOpen: true });
    expect(namesIn(opened.file)).not.toContain('Dino');
  });

  it('gets its second copy when it is closed', async () => {
    const { session, folder } = withLargeFile();
    const place = await session.secondCopies.choose(folder);
    add(session, 'Carla');
    session.close();
    await session.windUp();
    expect(namesIn(path.join(place, fs.readdirSync(place).sort().at(-1)!))).toContain('Carla');
  });

  it.skipIf(isWindows)('can still be saved elsewhere when it is deleted', async () => {
    const { session, file, older } = withLargeFile();
    fs.rmSync(file);
    await saveCopy(session, older, true);
    expect(namesIn(older)).toEqual(['Ada', 'Bice']);
  });
});

it('opens a club as soon as its stick is plugged in', () => {
  const { session, file, older } = withOlderCopy();
  session.release();
  fs.renameSync(file, older);
  session.open(file);
  session.poll();
  expect(session.problem?.refusal.code).toBe('file.missing');
  fs.renameSync(older, file);
  session.poll();
  expect([session.problem, names(session)]).toEqual([undefined, ['Ada', 'Bice']]);
});

it('thins out the copies that “Save a copy” replaced, unless they held more', async () => {
  const { session, older } = withOlderCopy();
  addTo(older, 'Zeno');
  for (let week = 0; week < 14; week++) await saveCopy(session, older, false, { confirmed: true });
  expect(backedUpNames(session)).toHaveLength(11);
  expect(backedUpNames(session).at(-1)).toEqual(['Ada', 'Zeno']);
});

it('points out an older copy that was put in the club’s place while it was closed', async () => {
  const { session, preferences, file, older, folder } = withOlderCopy();
  await session.backups.take(session.club(), 'round');
  session.close();
  overwrite(file, older);
  session.open(file);
  const [fuller] = backupsOnOffer(session);
  expect(fuller).toMatchObject({ members: 2, isKept: true });
  expect(safetyOf(session, preferences).warnings).toEqual({ 'fuller-backup': fuller!.at });

  await restore(session, fuller!.id, folder);
  expect(safetyOf(session, preferences).warnings).toEqual({});
});

describe('while another program holds the file', () => {
  const request = (name, input?) => ({ name, input });

  it('commands wait in order, without blocking', async () => {
    const { host, file } = testHost();
    const other = new Sqlite(file).exec(`BEGIN EXCLUSIVE; UPDATE club SET name = 'Renamed'`);
    const replies = Promise.all([
      dispatch(host, 'write', request('members.add', { name: 'Ada' })),
      dispatch(host, 'read', request('members.howMany')),
    ]);
    await vi.waitFor(() => expect(host.session.whenFree()).toBeDefined());
    other.exec('COMMIT').close();
    expect(await replies).toMatchObject([{ ok: true }, { ok: true, value: 1 }]);
  });

  it.each(['IMMEDIATE', 'EXCLUSIVE'])('a launch waits (%s), and then opens the club', (lock) => {
    const { session, file } = withOlderCopy();
    session.release();
    const other = new Sqlite(file).exec(`BEGIN ${lock}; UPDATE people SET name = name || '!'`);
    session.open(file);
    session.poll();
    expect(session.problem?.refusal.code).toBe('file.busy');
    expect(session.whenFree()).toBeUndefined();

    other.exec('COMMIT').close();
    session.poll();
    expect([session.problem, names(session)]).toEqual([undefined, ['Ada!', 'Bice!']]);
  });

  it('the club can be closed, and a waiting write goes into no other', async () => {
    const { host, file } = testHost();
    const other = new Sqlite(file).exec('BEGIN EXCLUSIVE');
    const adding = dispatch(host, 'write', request('members.add', { name: 'Ada' }));
    expect(await dispatch(host, 'write', request('club.close'))).toMatchObject({ ok: true });
    await dispatch(host, 'write', request('club.openPractice'));
    expect(await adding).toMatchObject({ ok: false });
    expect(names(host.session)).toEqual([]);
    other.close();
  });
});

it.each(['exchange.save', 'paper.savePdf'])('%s never writes over a club', async (name) => {
  const { host, file } = testHost();
  const before = fs.readFileSync(file);
  host.pickSavePath = async () => file;
  const table = { title: 'Soci', headings: ['Nome'], rows: [['Ada']] };
  const input = { title: 'Soci', subject: { kind: 'table', table }, format: 'csv' };
  const reply = await dispatch(host, 'write', { name, input });
  expect(reply).toMatchObject({ refusal: { code: 'file.is-club' } });
  expect(fs.readFileSync(file).equals(before)).toBe(true);
});
