import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { runHere } from '#club/backups/file-jobs';
import { backupsOnOffer, restore, saveCopy } from '#club/backups/restoring';
import { inspectClub } from '#club/check';
import { createClubFile } from '#club/club-file';
import { undo } from '#club/history/undo';
import { deletePerson } from '#club/members/roster';
import { listPeople } from '#club/members/people';
import { removePicture } from '#club/pictures/pictures';
import { createTournament } from '#club/tournaments/creating';
import { pictureDigests } from '#db/picture-files';
import { range } from '#engine/lists';
import { circolo } from '#test/support/cli';
import { contentsOf, openTestClub, run } from '#test/support/club';
import { add, addTo, names, stopTimers } from '#test/support/files';
import { tempFolder } from '#test/support/folders';
import { addFakes, seedsOf } from '#test/support/pictures';
import { testSession } from '#test/support/session';
import { testTournament } from '#test/support/tournament';

stopTimers();

function clubWith(seeds: number[], length = 200_000, options = {}) {
  const opened = testSession(options);
  const { session } = opened;
  const owner = { tournamentId: run(session.club(), createTournament, { name: 'Natale' }) };
  const ids = addFakes(session.club(), owner, seeds, length);
  const store = path.join(session.backups.catalogue.folder, 'pictures');
  const backUp = async () => {
    await session.backups.take(session.club(), 'round');
    return backupsOnOffer(session)[0].id;
  };
  const shared = () => fs.readdirSync(store).map((name) => path.join(store, name));
  return { ...opened, owner, ids, backUp, shared, seeds: () => seedsOf(session.club(), owner) };
}

describe('backups', () => {
  it('hold each picture once between them, and each gives back its own', async () => {
    const { session, folder, owner, ids, backUp, shared, seeds } = clubWith(range(10));
    const first = await backUp();
    const before = contentsOf(session.club());
    run(session.club(), removePicture, { pictureId: ids[0] });
    addFakes(session.club(), owner, [10]);
    const second = await backUp();

    expect(shared()).toHaveLength(11);
    expect(fs.statSync(session.backups.catalogue.fileOf(second)).size).toBeLessThan(1e6);
    await restore(session, first, folder);
    expect(seeds()).toEqual(range(10));
    expect(JSON.stringify(contentsOf(session.club())) === JSON.stringify(before)).toBe(true);
    await restore(session, second, folder);
    expect(seeds()).toEqual(range(11).slice(1));
    expect(inspectClub(session.club().path).faults).toEqual([]);
  });

  it('give way to each write and start afresh, but not for ever', async () => {
    let starts = 0;
    // As in the app, where the job's process is ended with its draft half written.
    const runJob = async (name, input, signal) => {
      add(session, `Member ${++starts}`);
      if (!signal?.aborted) return runHere(name, input);
      fs.writeFileSync(input.draft, 'half a club');
      throw new Error('ended');
    };
    const { session, backUp } = clubWith([1], 20_000, { runJob });
    await backUp();
    expect(starts).toBe(9);
    expect(backupsOnOffer(session)).toMatchObject([{ members: 9 }]);
  });

  it('keep a removed picture for as long as one of them shows it', async () => {
    const { session, file, ids, backUp, shared } = clubWith([1, 2]);
    await backUp();
    run(session.club(), removePicture, { pictureId: ids[0] });
    session.open(file);
    expect(pictureDigests(session.club().db.$client)).toHaveLength(1);

    for (let count = 0; count < 10; count++) await backUp();
    expect(shared()).toHaveLength(2);
    await backUp();
    expect(shared()).toHaveLength(1);
  });

  it('mend a shared picture from the club before a restore replaces it', async () => {
    const { session, folder, backUp, shared, seeds } = clubWith([1, 2, 3]);
    const id = await backUp();
    fs.truncateSync(shared()[0], 100);
    fs.rmSync(shared()[1]);
    await restore(session, id, folder);
    expect(seeds()).toEqual([1, 2, 3]);
  });

  it('give back a picture that has been damaged in the club', async () => {
    const { session, file, folder, backUp, seeds } = clubWith([1, 2]);
    const id = await backUp();
    session.close();
    const bytes = fs.readFileSync(file);
    bytes.write('scratch', bytes.lastIndexOf('picture 2;picture 2;'));
    fs.writeFileSync(file, bytes);
    expect(inspectClub(file).faults).toEqual([{ code: 'pictures.damaged', params: { count: 1 } }]);

    session.open(file);
    await restore(session, id, folder);
    expect(seeds()).toEqual([1, 2]);
  });

  it('say which pictures they have lost, and give back the rest', async () => {
    const { session, file, folder, backUp, shared, seeds } = clubWith([1, 2, 3]);
    const id = await backUp();
    const backup = session.backups.catalogue.fileOf(id);
    expect(inspectClub(backup).faults).toEqual([]);
    fs.truncateSync(
      shared().find((each) => fs.readFileSync(each).includes('picture 2;')),
      100,
    );
    const missing = [{ code: 'pictures.missing', params: { count: 1 } }];
    expect(inspectClub(backup).faults).toEqual(missing);

    session.close();
    fs.truncateSync(file, 8192);
    session.open(file);
    await restore(session, id, folder);
    expect(seeds()).toEqual([1, null, 3]);
    expect(inspectClub(session.club().path).faults).toEqual(missing);
  });

  it('remove no picture while one of them cannot be read', async () => {
    const { session, file, ids, backUp, shared } = clubWith([1, 2]);
    const first = session.backups.catalogue.fileOf(await backUp());
    run(session.club(), removePicture, { pictureId: ids[0] });
    session.open(file);
    fs.truncateSync(first, 8192);
    await backUp();
    expect(shared()).toHaveLength(2);
  });

  it('leave alone the pictures of another club', async () => {
    const { session, folder, backUp, shared } = clubWith([1, 2]);
    await backUp();
    const other = path.join(folder, 'other.circolo');
    createClubFile(other, { name: 'Other', scoring: 'classic', kind: 'club' });
    session.open(other);
    const tournamentId = run(session.club(), createTournament, { name: 'Pasqua' });
    addFakes(session.club(), { tournamentId }, [3]);
    for (let count = 0; count < 12; count++) await backUp();
    expect(shared()).toHaveLength(3);
  });

  it('are exported with their pictures', async () => {
    const { session, folder, backUp } = clubWith([1, 2]);
    const out = path.join(folder, 'out');
    await circolo('export', session.backups.catalogue.fileOf(await backUp()), out);
    expect(fs.globSync('pictures/*/*.jpg', { cwd: out })).toHaveLength(2);
  });

  it('are whole when one is copied by hand and opened', async () => {
    const { session, folder, backUp, seeds } = clubWith([1, 2]);
    const copy = path.join(folder, 'by hand.circolo');
    fs.copyFileSync(session.backups.catalogue.fileOf(await backUp()), copy);
    session.open(copy);
    expect(seeds()).toEqual([1, 2]);
  });
});

it('puts every picture into a saved copy and a second copy, and shares those of a replaced one', async () => {
  const { session, folder, owner, seeds } = clubWith(range(10));
  const copy = path.join(folder, 'copy.circolo');
  await saveCopy(session, copy, false);
  addFakes(session.club(), owner, [10]);
  await saveCopy(session, copy, false);
  const place = await session.secondCopies.choose(tempFolder());
  for (const file of [copy, path.join(place, fs.readdirSync(place)[0])]) {
    expect(seedsOf(openTestClub(file), owner)).toEqual(range(11));
  }

  const replaced = backupsOnOffer(session).find(({ reason }) => reason === 'replaced');
  expect(fs.statSync(session.backups.catalogue.fileOf(replaced.id)).size).toBeLessThan(1e6);
  await restore(session, replaced.id, folder);
  expect(seeds()).toEqual(range(10));
});

it('makes room on a stick from its oldest copies, but only where that is enough', async () => {
  const { session, owner } = clubWith(range(10));
  const place = await session.secondCopies.choose(tempFolder());
  const numbers = () => fs.readdirSync(place).map((name) => Number(name.split(' - ')[1]));
  const copy = async (seed, length, free) => {
    vi.spyOn(fs.promises, 'statfs').mockResolvedValue({ bavail: free, bsize: 1 });
    addFakes(session.club(), owner, [seed], length);
    await session.secondCopies.copyNow();
  };
  for (const seed of [10, 11]) await copy(seed, 1000, 1e9);
  await copy(12, 1000, 1e6);
  expect(numbers()).toEqual([2, 3, 4]);

  // All but the latest would not be enough for a club of three times the size.
  addFakes(session.club(), owner, [13], 3e6);
  await copy(14, 3e6, 0);
  expect(numbers()).toEqual([2, 3, 4, 5]);
});

describe('a club too large to be held in memory', () => {
  async function largeClub() {
    const opened = clubWith(range(9), 4e6);
    const { session, file } = opened;
    const older = fs.readFileSync(file);
    const automaticBackup = async () => {
      const taking = vi.spyOn(session.backups, 'take');
      await vi.advanceTimersByTimeAsync(2000);
      await vi.waitFor(() => expect(taking).toHaveResolved(), 20_000);
      taking.mockRestore();
    };
    await automaticBackup();
    expect(session.file.image).toBeUndefined();
    return { ...opened, older, automaticBackup };
  }
  const factsOf = (club) => {
    const rest = { ...contentsOf(club), picture_files: [] };
    const all = (table) => club.db.$client.prepare(`SELECT * FROM ${table} ORDER BY 1, 2`).all();
    return [rest, ...['change_log', 'log_names', 'sqlite_sequence'].map(all)];
  };

  it.each([
    ['an older copy', (older) => older],
    ['junk', () => Buffer.alloc(50_000, 'junk')],
    ['nothing', () => ''],
  ])('loses nothing when it is overwritten with %s', async (_, contents) => {
    const { session, file, folder, owner, ids, older, seeds } = await largeClub();
    const club = session.club();
    testTournament(4, { kind: 'round-robin', cycles: 1, groups: 1 }, { club })
      .draw()
      .playWhatIsDrawn();
    add(session, 'Passing');
    const passing = listPeople(club).find(({ name }) => name === 'Passing');
    run(club, deletePerson, { personId: passing.id });
    expect(() => add(session, '')).toThrow();
    addFakes(club, owner, [9]);
    for (const pictureId of ids.slice(0, 2)) run(club, removePicture, { pictureId });
    undo(club);
    const confirmed = factsOf(club);

    fs.writeFileSync(file, contents(older));
    session.poll();
    const [rescued] = backupsOnOffer(session);
    expect(rescued.reason).toBe('rescue');
    await restore(session, rescued.id, folder);
    expect(factsOf(session.club())).toEqual(confirmed);
    expect(seeds()).toEqual(range(10).slice(1));
  });

  it('loses nothing in the moment after it has become so large', async () => {
    const { session, file, folder, owner, seeds } = clubWith([0]);
    add(session, 'Anna');
    addFakes(session.club(), owner, range(10).slice(1), 4e6);
    expect(session.file.image).toBeUndefined();
    add(session, 'Bruno');

    fs.truncateSync(file);
    session.poll();
    await restore(session, backupsOnOffer(session)[0].id, folder);
    expect([names(session), seeds()]).toEqual([['Anna', 'Bruno'], range(10)]);
  });

  it('is closed when a picture’s pages prove damaged, and comes back whole', async () => {
    const { session, file, folder, seeds } = await largeClub();
    session.close();
    const bytes = fs.readFileSync(file);
    const page = 4096 * Math.floor(bytes.indexOf('picture 4;', 18e6) / 4096);
    fs.writeFileSync(file, bytes.fill(0xff, page, page + 4096));
    session.open(file);
    add(session, 'Anna');

    for (const digest of pictureDigests(session.club().db.$client)) session.picture(digest);
    expect(session.problem.refusal.code).toBe('file.damaged');
    await restore(session, backupsOnOffer(session)[0].id, folder);
    expect([names(session), seeds()]).toEqual([['Anna'], range(9)]);
  });

  it('keeps what the command line wrote, and what followed it', async () => {
    const { session, file, folder, older, automaticBackup } = await largeClub();
    add(session, 'Anna');
    addTo(file, 'Bruno');
    session.poll();
    add(session, 'Carla');
    await automaticBackup();
    add(session, 'Dario');

    fs.writeFileSync(file, older);
    session.poll();
    await restore(session, backupsOnOffer(session)[0].id, folder);
    expect(names(session)).toEqual(['Anna', 'Bruno', 'Carla', 'Dario']);
  });

  it('is saved elsewhere with its pictures when its file is deleted', async () => {
    const { session, file, folder, seeds } = await largeClub();
    add(session, 'Anna');
    fs.rmSync(file);
    session.poll();
    await saveCopy(session, path.join(folder, 'new.circolo'), true);
    expect([names(session), seeds()]).toEqual([['Anna'], range(9)]);
  });
});
