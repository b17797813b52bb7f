import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { dispatch } from '#api/dispatch';
import { backupsOnOffer, restore, saveCopy } from '#club/backups/restoring';
import { surplusOf } from '#club/backups/thinning';
import { createClubFile, unusedClubPath } from '#club/club-file';
import { undoView } from '#club/history/undo';
import { DAY_MS } from '#engine/dates';
import { openTestClub, refusalFrom } from '#test/support/club';
import {
  add,
  addTo,
  backedUpNames,
  failing,
  names,
  namesIn,
  stopTimers,
} from '#test/support/files';
import { testHost } from '#test/support/host';
import { testSession } from '#test/support/session';
import { testTournament } from '#test/support/tournament';

stopTimers();

async function withBackup() {
  const opened = testSession();
  add(opened.session, 'Ada');
  await opened.session.backups.take(opened.session.club(), 'round');
  return { ...opened, id: backupsOnOffer(opened.session)[0]!.id };
}

describe('restoring', () => {
  it('takes the club back, clears undo, and can itself be reversed', async () => {
    const { session, folder } = testSession();
    add(session, 'Ada');
    await session.backups.take(session.club(), 'round');
    add(session, 'Bice');

    const [early] = backupsOnOffer(session);
    expect(early).toMatchObject({ reason: 'round', members: 1, tournaments: 0 });
    await restore(session, early!.id, folder);
    expect(names(session)).toEqual(['Ada']);
    expect(undoView(session.club()).undo).toBeNull();

    const wayBack = backupsOnOffer(session).find((backup) => backup.reason === 'restore');
    await restore(session, wayBack!.id, folder);
    expect(names(session)).toEqual(['Ada', 'Bice']);
  });

  it('keeps the club as it is when the backup has been damaged', async () => {
    const { session, folder } = testSession();
    await session.backups.take(session.club(), 'round');
    add(session, 'Ada');
    const { id } = backupsOnOffer(session)[0]!;
    fs.truncateSync(session.backups.catalogue.fileOf(id), 9000);

    await expect(restore(session, id, folder)).rejects.toThrow();
    expect(names(session)).toEqual(['Ada']);
    expect(fs.readdirSync(folder).sort()).toEqual(['data', 'test.circolo']);
  });

  it('refuses a name that is added meanwhile, and a second restore', async () => {
    const { session, folder, id } = await withBackup();
    const restoring = restore(session, id, folder);
    expect(refusalFrom(() => add(session, 'Bice')).code).toBe('backups.under-way');
    await expect(restore(session, id, folder)).rejects.toThrow('backups.under-way');
    await restoring;
    add(session, 'Carla');
    expect(names(session)).toEqual(['Ada', 'Carla']);
  });

  it.each([
    ['another program writes', ({ file }) => addTo(file, 'Bice'), ['Ada', 'Zeno', 'Bice']],
    ['the app quits', ({ session }) => session.release(), ['Ada', 'Zeno']],
  ])('is called off if %s meanwhile', async (_, interfere, expected) => {
    const opened = await withBackup();
    const { session, folder, file, id } = opened;
    add(session, 'Zeno');
    const restoring = restore(session, id, folder);
    interfere(opened);
    await expect(restoring).rejects.toThrow('backups.overtaken');
    expect(namesIn(file)).toEqual(expected);
  });

  it.skipIf(process.platform === 'win32')('goes through a symbolic link', async () => {
    const { session, folder, file, id } = await withBackup();
    const link = path.join(folder, 'link.circolo');
    fs.symlinkSync(file, link);
    session.open(link);
    add(session, 'Bice');
    await restore(session, id, folder);
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
    expect(namesIn(file)).toEqual(['Ada']);
  });

  it('leaves no draft of a process that was killed, and spares those of a running one', async () => {
    const { session, folder, file, id } = await withBackup();
    const ended = spawnSync(process.execPath, ['-e', '']).pid;
    const drafts = [`${ended}-`, '', `${process.ppid}-`].map((by) => `${file}.${by}0123abcd.part`);
    for (const draft of drafts) fs.writeFileSync(draft, '');
    await restore(session, id, folder);
    expect(drafts.filter(fs.existsSync)).toEqual([drafts[2]]);
  });

  it('finds the backups of a club whose file was moved', async () => {
    const { session, file, folder } = testSession();
    await session.backups.take(session.club(), 'opening');
    session.close();
    fs.renameSync(file, path.join(folder, 'renamed.circolo'));
    session.open(path.join(folder, 'renamed.circolo'));
    expect(backupsOnOffer(session)).toHaveLength(1);
  });
});

describe('saving a copy', () => {
  it('holds what is confirmed while it is being made', async () => {
    const { session, folder, file } = testSession();
    const copying = saveCopy(session, path.join(folder, 'copy.circolo'), false);
    add(session, 'Ada');
    await copying;
    expect(namesIn(path.join(folder, 'copy.circolo'))).toEqual(['Ada']);
    expect(session.club().path).toBe(file);
  });

  it('says what only the replaced copy holds, asks for the file once, and backs it up', async () => {
    const { host, file } = testHost();
    const stick = path.join(path.dirname(file), 'stick.circolo');
    host.pickSavePath = vi.fn(async () => stick);
    const save = (confirmed = []) => dispatch(host, 'write', { name: 'club.saveCopy', confirmed });
    await save();
    add(host.session, 'Ada');
    expect(await save()).toMatchObject({ ok: true });

    const club = openTestClub(stick);
    testTournament(4, { kind: 'swiss', rounds: 2 }, { club }).draw().playTables();
    club.db.$client.close();
    const theirs = namesIn(stick);
    const { refusal } = await save();
    expect(refusal.consequences).toMatchObject([
      { key: 'backups.lost.night', params: { name: 'Test night (15 Jan 2027)', count: 2 } },
      { key: 'backups.lost.people', params: { count: theirs.length - 1 } },
      { key: 'backups.lost.changes' },
    ]);
    expect(namesIn(stick)).toEqual(theirs);

    expect(await save([refusal.code])).toMatchObject({ ok: true });
    expect(host.pickSavePath).toHaveBeenCalledTimes(3);
    expect(namesIn(stick)).toEqual(['Ada']);
    expect(backedUpNames(host.session)[0]).toEqual(theirs);
    expect(backupsOnOffer(host.session)[0]).toMatchObject({ clubPath: stick, isKept: true });
  });

  it.each([
    [
      'another club',
      (file) => createClubFile(file, { name: 'B', scoring: 'classic', kind: 'club' }),
    ],
    ['a file that cannot be read', (file) => fs.writeFileSync(file, 'Minutes of the meeting')],
  ])('moves %s aside', async (_, make) => {
    const { session, folder } = testSession();
    const target = path.join(folder, 'copy.circolo');
    make(target);
    const theirs = fs.readFileSync(target);
    await saveCopy(session, target, false);
    expect(fs.readFileSync(path.join(folder, 'copy ~.circolo')).equals(theirs)).toBe(true);
    expect(namesIn(target)).toEqual([]);
  });

  it('refuses the club’s own file', async () => {
    const { session, file } = testSession();
    await expect(saveCopy(session, file, false)).rejects.toMatchObject({
      code: 'backups.same-file',
    });
  });
});

describe('as on Windows', () => {
  it('a rename that a scanner holds up is tried again', async () => {
    const held = () => {
      throw failing('EPERM');
    };
    vi.spyOn(fs, 'renameSync').mockImplementationOnce(held).mockImplementationOnce(held);
    vi.spyOn(fs.promises, 'rename').mockImplementationOnce(held).mockImplementationOnce(held);
    const { session } = await withBackup();
    expect(backedUpNames(session)).toEqual([['Ada']]);
  });

  it('a drive’s root is not made again', () => {
    vi.spyOn(fs, 'mkdirSync').mockImplementation(() => {
      throw failing('EPERM');
    });
    const { root } = path.parse(process.cwd());
    expect(unusedClubPath(root, 'Amici')).toBe(path.join(root, 'Amici.circolo'));
  });
});

describe('thinning', () => {
  it.each([
    ['says 2015 at each boot', () => Date.UTC(2015, 0, 1)],
    ['is three years ahead', (evening) => Date.UTC(2030, 0, evening + 1)],
  ])('loses nothing to a clock that %s', async (_, boot) => {
    let now = 0;
    const { session } = testSession({ now: () => new Date(now) });
    const take = async (time) => {
      now = time;
      await session.backups.take(session.club(), 'round');
      return backupsOnOffer(session).map(({ id }) => id);
    };
    let before = [];
    for (let day = 0; day < 20; day++) before = await take(Date.UTC(2027, 0, day + 1));

    const made = [];
    for (let evening = 0; evening < 4; evening++) {
      for (let round = 0; round < 4; round++)
        made.unshift((await take(boot(evening) + round * 3_600_000))[0]);
    }
    const left = backupsOnOffer(session).map(({ id }) => id);
    expect(new Set(made).size).toBe(16);
    expect(left).toEqual([...made.slice(0, 10), made[12], ...before]);
  });

  it('keeps the months before a clock that went back, however often it does', () => {
    const monthly = [...Array(24).keys()].map((age) => ({
      at: new Date(Date.UTC(2027, -age)).toISOString(),
      reason: 'round',
    }));
    const boots = [...Array(60).keys()].map((age) => ({
      at: '2015-01-01T03:00:00.000Z',
      reason: 'round',
      era: 60 - age,
    }));
    expect(surplusOf([...boots, ...monthly])).toEqual([]);
  });

  it('keeps the backups of two files of one club apart', async () => {
    const { session, folder, file } = await withBackup();
    await saveCopy(session, path.join(folder, 'copy.circolo'), true);
    for (let n = 0; n < 12; n++) await session.backups.take(session.club(), 'round');
    expect(backupsOnOffer(session).filter(({ clubPath }) => clubPath === file)).toHaveLength(1);
  });

  it('keeps the last ten, then one a day, one a month and one a year', () => {
    let kept = [];
    // Five backups every Friday night, for ten years.
    for (let week = 0; week < 520; week++) {
      for (let round = 0; round < 5; round++) {
        const now = new Date(Date.UTC(2027, 0, 1, 18 + round) + week * 7 * DAY_MS);
        kept.unshift({ at: now.toISOString(), reason: 'round' });
        const surplus = surplusOf(kept);
        kept = kept.filter((backup) => !surplus.includes(backup));
      }
    }
    const distinct = (length) => new Set(kept.map(({ at }) => at.slice(0, length))).size;
    expect(
      kept
        .slice(0, 10)
        .map(({ at }) => at.slice(11, 13))
        .join(),
    ).toBe('22,21,20,19,18,22,21,20,19,18');
    expect(distinct('YYYY'.length)).toBe(10);
    expect(distinct('YYYY-MM'.length)).toBeGreaterThanOrEqual(24 + 7);
    expect(kept.length).toBeLessThan(70);
  });

  it.each(['restore', 'migration', 'import'])('spares the way back from a recent %s', (reason) => {
    const at = (minute) => new Date(Date.UTC(2027, 0, 1, 20, minute)).toISOString();
    const backups = [...Array(15).keys()].map((age) => ({
      at: at(30 - age),
      reason: age === 13 ? reason : 'round',
    }));
    const surplus = surplusOf(backups);
    expect(surplus.map((backup) => backups.indexOf(backup))).toEqual([10, 11, 12, 14]);
  });
});
