import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { dispatch } from '#api/dispatch';
import { backupsOnOffer, restore, saveCopy } from '#club/backups/restoring';
import { dismiss, safetyOf } from '#club/backups/safety';
import { whereaboutsOf } from '#club/backups/second-place';
import { deal, sitDown } from '#club/play/dealing';
import { tableView } from '#club/play/view';
import { finishTournament } from '#club/tournaments/finish';
import { transact } from '#club/transaction';
import { markOf } from '#db/lineage';
import { DAY_MS } from '#engine/dates';
import { tresetteRules } from '#engine/games/tresette/rules';
import { run } from '#test/support/club';
import { add, failing, names, namesIn, stopTimers } from '#test/support/files';
import { tempFolder } from '#test/support/folders';
import { testHost } from '#test/support/host';
import { testSession } from '#test/support/session';
import { testTournament } from '#test/support/tournament';

stopTimers();

async function withStick(options = {}, stick = tempFolder()) {
  const opened = testSession(options);
  const { session, preferences } = opened;
  add(session, 'Ada');
  const place = await session.secondCopies.choose(stick);
  const copies = () =>
    fs
      .readdirSync(place)
      .sort()
      .map((name) => path.join(place, name));
  const evening = async (name) => {
    add(session, name);
    await session.windUp();
  };
  return { ...opened, stick, place, copies, evening, safety: () => safetyOf(session, preferences) };
}

/** What a launch does by itself, once its delays have passed. */
async function launch(session, file) {
  session.release();
  session.open(file);
  await vi.runOnlyPendingTimersAsync();
  await session.windUp();
}

/** Another laptop takes the club from `copy`, adds Zeno, and quits. */
async function eveningElsewhere(copy) {
  const { session, folder } = testSession({ now: () => new Date(2031, 0) });
  const home = path.join(folder, 'home.circolo');
  await session.secondCopies.bringHome(copy, home);
  session.open(home);
  add(session, 'Zeno');
  await session.windUp();
  session.release();
}

describe('second copies', () => {
  it('are made on choosing and on quitting, only of what is new, and the last five stay', async () => {
    const { session, copies, evening } = await withStick();
    expect(session.windUp()).toBeUndefined();
    await session.secondCopies.copyNow();
    expect(copies().map(namesIn)).toEqual([['Ada']]);

    for (const name of 'BCDEFG') await evening(name);
    expect(copies().map((copy) => namesIn(copy).at(-1))).toEqual([...'CDEFG']);
  });

  it('are made when a tournament is finished, and not during it', async () => {
    const { session, copies, safety } = await withStick();
    const club = session.club();
    const night = testTournament(2, { kind: 'round-robin', cycles: 1, groups: 1 }, { club });
    vi.clearAllTimers();
    const copying = vi.spyOn(session.secondCopies, 'bringUpToDate');
    night.draw().playTables();
    vi.runOnlyPendingTimers();
    expect(copying).not.toHaveBeenCalled();

    run(club, finishTournament, { tournamentId: night.tournamentId });
    vi.runOnlyPendingTimers();
    await copying.mock.results[0]!.value;
    expect(copies()).toHaveLength(2);
    expect(safety().uncopiedSince).toBeNull();
  });

  it('are made of a club that is closed', async () => {
    const { session, copies } = await withStick();
    add(session, 'Bice');
    session.close();
    await session.windUp();
    expect(namesIn(copies().at(-1))).toEqual(['Ada', 'Bice']);
  });

  it('wait for a missing stick, and make no folder in its place', async () => {
    const { stick, copies, evening, safety } = await withStick();
    const away = path.join(tempFolder(), 'away');
    fs.renameSync(stick, away);
    await evening('Bice');
    expect(safety().trouble?.code).toBe('backups.place-absent');
    expect(fs.existsSync(stick)).toBe(false);

    fs.renameSync(away, stick);
    vi.runOnlyPendingTimers();
    await vi.waitFor(() => expect(safety().trouble).toBeNull());
    expect(namesIn(copies().at(-1))).toEqual(['Ada', 'Bice']);
  });

  it.each([
    ['full', 'file.disk-full', () => Promise.reject(failing('ENOSPC'))],
    ['pulled out', 'file.unreachable', () => Promise.reject(failing('EIO'))],
    ['storing garbage', 'file.damaged', async () => undefined],
  ])('cost nothing when the stick is %s', async (_, code, end) => {
    const { copies, evening, safety } = await withStick();
    vi.spyOn(fs.promises, 'copyFile').mockImplementationOnce((from, to) => {
      fs.writeFileSync(to, fs.readFileSync(from).subarray(0, 20_000));
      return end();
    });
    await evening('Bice');
    expect(copies().map(namesIn)).toEqual([['Ada']]);
    expect(safety()).toMatchObject({ trouble: { code }, uncopiedSince: expect.any(String) });

    await evening('Carla');
    expect(safety()).toMatchObject({ trouble: null, uncopiedSince: null });
  });

  it('never push out one that holds what the club lacks', async () => {
    const { session, folder, copies, evening } = await withStick();
    await session.backups.take(session.club(), 'round');
    await evening('Bice');
    await restore(session, backupsOnOffer(session)[0]!.id, folder);
    for (const name of 'CDEFGHI') await evening(name);
    expect(copies()).toHaveLength(6);
    expect(namesIn(copies()[0])).toEqual(['Ada', 'Bice']);
  });

  it('of two laptops share a stick, and one is told of the other’s entries', async () => {
    const { copies, evening, safety } = await withStick();
    await eveningElsewhere(copies()[0]);
    for (const name of 'BCDEFG') await evening(name);
    expect(safety().warnings).toEqual({ 'fuller-copy': new Date(2031, 0).toISOString() });
    expect(copies().map((copy) => namesIn(copy).at(-1))).toEqual(['Zeno', ...'CDEFG']);
  });

  it('of another laptop are pointed out before the evening, and stay the latest', async () => {
    const { session, file, copies, safety } = await withStick();
    await eveningElsewhere(copies()[0]);
    await launch(session, file);
    expect(safety().warnings).toHaveProperty('fuller-copy');
    await session.secondCopies.copyNow();
    expect(copies().map(namesIn)).toEqual([['Ada'], ['Ada', 'Zeno']]);
  });

  it('of another laptop say whether carrying on from them leaves anything behind', async () => {
    const { session, preferences, file, copies } = await withStick();
    await eveningElsewhere(copies()[0]);
    await launch(session, file);
    const look = async () => {
      await dispatch({ session, preferences }, 'write', { name: 'backups.openFuller' });
      return session.problem?.copy?.extra;
    };
    expect(await look()).toBe('more');
    add(session, 'Bice');
    expect(await look()).toBe('each');
  });

  it('show that an older file was put in the club’s place, and are not followed by it', async () => {
    const { session, file, copies, evening, safety } = await withStick();
    await evening('Bice');
    session.release();
    fs.copyFileSync(copies()[0]!, file);
    await launch(session, file);
    expect(safety().warnings).toHaveProperty('fuller-copy');
    expect(namesIn(copies().at(-1))).toEqual(['Ada', 'Bice']);
  });

  it('follow a restore, with no warning of what it left behind', async () => {
    const { session, folder, file, copies, evening, safety } = await withStick();
    await session.backups.take(session.club(), 'round');
    await evening('Bice');
    add(session, 'Carla');
    session.secondCopies.record('pocket', markOf(session.club().db.$client));
    await restore(session, backupsOnOffer(session)[0]!.id, folder);
    await launch(session, file);
    expect(safety().warnings).toEqual({});
    expect(namesIn(copies().at(-1))).toEqual(['Ada']);
  });

  it('are made again at a launch if they were deleted or damaged', async () => {
    const { session, file, copies } = await withStick();
    for (const befall of [fs.rmSync, fs.truncateSync]) {
      befall(copies()[0]!);
      await launch(session, file);
      expect(namesIn(copies().at(-1))).toEqual(['Ada']);
    }
  });

  it('say nothing of a missing stick that has everything', async () => {
    const { session, file, stick, safety } = await withStick();
    fs.renameSync(stick, path.join(tempFolder(), 'away'));
    await launch(session, file);
    expect(safety().trouble).toBeNull();
  });

  it('stay with the club after something was tried in a fresh copy of it', async () => {
    const { session, folder, file, copies, evening } = await withStick();
    const trial = path.join(folder, 'trial.circolo');
    await saveCopy(session, trial, false);
    session.open(trial);
    await evening('Zeno');
    session.open(file);
    await evening('Bice');
    expect(copies().map(namesIn)).toEqual([['Ada'], ['Ada', 'Bice']]);
  });

  it('that hold cards which the club lacks are never pushed out', async () => {
    const { session, folder, copies, evening } = await withStick();
    await session.backups.take(session.club(), 'round');
    const club = session.club();
    const seats = Array(4).fill({ bot: 'beginner' });
    const playing = (work) => transact(club, work, { undoable: false });
    const matchId = playing(() => sitDown(club, { rules: tresetteRules({}), seats }));
    playing(() => deal(club, tableView(club, { matchId })));
    await session.windUp();
    await restore(session, backupsOnOffer(session)[0]!.id, folder);
    for (const name of 'BCDEFG') await evening(name);
    expect(copies()).toHaveLength(6);
  });

  it('of two clubs of one name stay apart', async () => {
    const first = await withStick();
    const second = await withStick({}, first.stick);
    expect(second.place).not.toBe(first.place);
    expect(await first.session.secondCopies.choose(first.stick)).toBe(first.place);
    expect(await first.session.secondCopies.choose(first.place)).toBe(first.place);
  });

  it('follow a club that is moved, and ignore a look into an old copy', async () => {
    const { session, folder, file, copies, evening } = await withStick();
    const [old, moved] = ['old', 'moved'].map((name) => path.join(folder, `${name}.circolo`));
    await saveCopy(session, old!, false);
    await evening('Bice');
    session.open(old!);
    await evening('Zeno');
    fs.renameSync(file, moved!);
    session.open(moved!);
    await evening('Carla');
    expect(copies().map((copy) => namesIn(copy).at(-1))).toEqual(['Ada', 'Bice', 'Carla']);
  });

  it('are looked for under other drive letters', () => {
    expect(whereaboutsOf('F:\\Club').slice(0, 3)).toEqual(['F:\\Club', 'D:\\Club', 'E:\\Club']);
    expect(whereaboutsOf('C:\\Club')).toEqual(['C:\\Club']);
  });
});

it('a new laptop becomes the club’s home from its latest second copy', async () => {
  const { copies, evening } = await withStick();
  await evening('Bice');
  const before = copies().map((copy) => fs.readFileSync(copy, 'base64'));
  const { host } = testHost();
  const { session } = host;
  const send = (name, input?) => dispatch(host, 'write', { name, input });

  session.open(copies()[0]!);
  expect(session.problem?.copy).toMatchObject({ members: 1, later: copies()[1], home: null });
  await send('backups.openInstead', { which: 'later' });
  const twice = await Promise.all([send('backups.bringHome'), send('backups.bringHome')]);
  expect(twice.map(({ ok }) => ok)).toEqual([true, false]);
  const home = path.join(host.documentsFolder(), 'Circolo', 'Circolo Test.circolo');
  expect([session.club().path, names(session)]).toEqual([home, ['Ada', 'Bice']]);

  add(session, 'Carla');
  await session.windUp();
  expect(namesIn(copies()[2])).toEqual(['Ada', 'Bice', 'Carla']);
  expect(
    copies()
      .slice(0, 2)
      .map((copy) => fs.readFileSync(copy, 'base64')),
  ).toEqual(before);
  session.open(copies()[2]!);
  expect(session.problem?.copy).toMatchObject({ later: null, home });
});

describe('the home screen', () => {
  const START = Date.UTC(2027, 0, 15, 21);

  it('reminds once results have been nowhere else for a month', async () => {
    let day = 0;
    const { session, safety } = await withStick({ now: () => new Date(START + day * DAY_MS) });
    day = 100;
    expect(safety().isOverdue).toBe(false);
    testTournament(4, { kind: 'swiss', rounds: 2 }, { club: session.club() }).draw().playTables();
    day = 129;
    expect(safety().isOverdue).toBe(false);
    day = 131;
    expect(safety().isOverdue).toBe(true);
    await session.secondCopies.copyNow();
    expect(safety().isOverdue).toBe(false);
  });

  it('points out a clock that is behind the club, until it is said to be right', () => {
    let now = new Date(START);
    const { session, preferences } = testSession({ now: () => now });
    const warnings = () => safetyOf(session, preferences).warnings;
    add(session, 'Ada');
    expect(warnings()).toEqual({});

    now = new Date(2015, 0, 1);
    add(session, 'Bice');
    expect(warnings()).toEqual({ clock: new Date(START).toISOString() });
    dismiss(session, preferences, 'clock');
    expect(warnings()).toEqual({});
  });
});
