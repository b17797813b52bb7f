import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { dispatch } from '#api/dispatch';
import { migrateFile } from '#club/backups/migrating';
import { closeClub, openClub } from '#club/club-file';
import { insertPerson } from '#club/members/people';
import { transact } from '#club/transaction';
import { readFormatVersion } from '#db/connection';
import { MIGRATIONS } from '#db/migrate';
import { range } from '#engine/lists';
import { unpacked } from '#test/fixtures/unpacked';
import { checkClub } from '#test/support/check-club';
import { contentsOf, openTestClub } from '#test/support/club';
import { fakeJpeg } from '#test/support/fake-jpeg';
import { testHost } from '#test/support/host';
import { testSession } from '#test/support/session';
import { testTournament } from '#test/support/tournament';

function desk() {
  const { host, errors, file } = testHost();
  const here = host.runLong;
  const runLong = vi.spyOn(host, 'runLong');
  const reply = (name, input?) => dispatch(host, 'write', { name, input });
  const send = async (name, input?) => {
    const replied = await reply(name, input);
    if (!replied.ok) throw new Error(replied.refusal.code);
    return replied.value;
  };
  const names = async () => (await send('members.list')).map(({ name }) => name).sort();
  const roster = async () => {
    const bytes = new TextEncoder().encode('name\nAda\nBruno');
    const sourceId = await send('exchange.readBytes', { kind: 'members', name: 'a.csv', bytes });
    return { sourceId, choices: {} };
  };
  /** Puts `around` in the place of the next job, which it is given to run. */
  const nextJob = (around) =>
    runLong.mockImplementationOnce((...job) => around(() => here(...job)));
  return {
    host,
    session: host.session,
    errors,
    file,
    runLong,
    reply,
    send,
    names,
    roster,
    nextJob,
  };
}

function addFromOutside(file, name) {
  const other = openClub(file);
  transact(other, () => insertPerson(other, name, 'member'));
  closeClub(other);
}

it('leaves a club that was opened while the example was being made', async () => {
  const { session, send, nextJob } = desk();
  const chosen = unpacked(4);
  nextJob(() => session.open(chosen));
  expect(await send('club.openExample')).toBe(false);
  expect(session.club().path).toBe(chosen);
});

it('runs a long change apart and a brief one in place, each as one step of the same Undo', async () => {
  const { host, send, runLong } = desk();
  const format = { kind: 'round-robin', cycles: 1, groups: 1 };
  const { tournamentId } = testTournament(40, format, { club: host.club() });
  const states = [contentsOf(host.club())];
  await send('tournaments.draw', { tournamentId, roundsDrawn: 0 });
  states.push(contentsOf(host.club()));
  expect(runLong).toHaveBeenCalledTimes(1);

  const { atTables } = await send('tournaments.round', { tournamentId });
  await send('sheets.setWinner', { matchId: atTables[0].id, game: 1, side: 0 });
  await send('history.undo');
  expect(runLong).toHaveBeenCalledTimes(1);

  await send('history.undo');
  expect(contentsOf(host.club())).toEqual(states[0]);
  expect(await send('tournaments.overview', { tournamentId })).toMatchObject({ matches: 0 });
  expect(host.club().history.done).toHaveLength(1);
  await send('history.redo');
  expect(contentsOf(host.club())).toEqual(states[1]);
  await send('history.redo');
  expect(await send('tournaments.overview', { tournamentId })).toMatchObject({ openMatches: 779 });
  expect(runLong).toHaveBeenCalledTimes(3);
});

it('answers other queries while it first reads a large tournament', async () => {
  const { host, send, file } = desk();
  const format = { kind: 'round-robin', cycles: 1, groups: 1 };
  const { tournamentId } = testTournament(2, format, { club: host.club() }).draw();
  openTestClub(file).db.$client.exec(`
    WITH RECURSIVE more(position) AS (SELECT 1 UNION SELECT position + 1 FROM more LIMIT 4000)
    INSERT INTO matches (tournament_id, round_id, position) SELECT 1, 1, position FROM more`);
  const large = send('tournaments.overview', { tournamentId });
  expect(await Promise.race([large, send('members.list')])).toHaveLength(4);
  expect(await large).toMatchObject({ matches: 4001 });
});

it('exports an ordinary evening without another process', async () => {
  const { host, send, runLong } = desk();
  const format = { kind: 'swiss', rounds: 1 };
  const { tournamentId } = testTournament(4, format, { club: host.club() }).draw();
  const copied = vi.spyOn(host, 'copyText');
  await send('exchange.copyText', { kind: 'tournament', id: tournamentId });
  expect(copied).toHaveBeenCalledWith(expect.stringContaining('Test night'));
  expect(runLong).not.toHaveBeenCalled();
});

describe('while another process writes for the app', () => {
  it('answers queries, and keeps writes and closing until it is done', async () => {
    const { send, names, roster, nextJob, file } = desk();
    const request = await roster();
    let waiting;
    nextJob(async (run) => {
      waiting = [send('members.add', { name: 'Carla' }), send('club.close')];
      expect(await names()).toEqual([]);
      return run();
    });
    await send('exchange.import', request);
    await Promise.all(waiting);
    const stored = openTestClub(file).db.$client.prepare('SELECT name FROM people ORDER BY id');
    expect(stored.pluck().all()).toEqual(['Ada', 'Bruno', 'Carla']);
  });

  it('imports once at a double click', async () => {
    const { reply, roster, send } = desk();
    const request = await roster();
    const replies = await Promise.all(range(2).map(() => reply('exchange.import', request)));
    expect(replies.map(({ ok }) => ok).sort()).toEqual([false, true]);
    expect(await send('history.log', { limit: 9 })).toHaveLength(1);
  });

  it('stores nothing if another program gets in first, and can try again', async () => {
    const { send, names, roster, nextJob, file } = desk();
    const request = await roster();
    nextJob((run) => (addFromOutside(file, 'Zeno'), run()));
    await expect(send('exchange.import', request)).rejects.toThrow('backups.overtaken');
    expect(await names()).toEqual(['Zeno']);
    await send('exchange.import', request);
    expect(await names()).toEqual(['Ada', 'Bruno', 'Zeno']);
  });

  it('clears Undo if another program writes just after', async () => {
    const { send, names, roster, nextJob, file } = desk();
    const request = await roster();
    nextJob((run) => run().finally(() => addFromOutside(file, 'Zeno')));
    await send('exchange.import', request);
    expect(await names()).toEqual(['Ada', 'Bruno', 'Zeno']);
    expect((await send('app.state')).club.undo).toBeNull();
  });

  it('goes on as before if the process dies', async () => {
    const { send, names, roster, nextJob, errors } = desk();
    await send('members.add', { name: 'Carla' });
    const request = await roster();
    nextJob(() => Promise.reject(new Error('Out of memory')));
    await expect(send('exchange.import', request)).rejects.toThrow('app.unexpected');
    expect(errors).toHaveLength(1);
    await send('history.undo');
    expect(await names()).toEqual([]);
  });

  it('notices that the file has gone, keeps what was confirmed, and still exports it', async () => {
    const { host, reply, send, names, roster, nextJob, file } = desk();
    await send('members.add', { name: 'Carla' });
    const request = await roster();
    nextJob((run) => (fs.rmSync(file), run()));
    expect(await reply('exchange.import', request)).toMatchObject({
      refusal: { code: 'file.moved', unsaved: true },
    });
    expect(await names()).toEqual(['Carla']);

    host.pickFolder = async () => path.dirname(file);
    const { folder } = await send('exchange.exportClub');
    expect(fs.readFileSync(path.join(folder, 'members.csv'), 'utf8')).toContain('Carla');
  });
});

it('lets a club too large for memory outlive its file, with all that was written apart', async () => {
  const { host, session, send, roster, file } = desk();
  const { tournamentId } = testTournament(2, { kind: 'swiss', rounds: 1 }, { club: host.club() });
  const pictures = range(9).map((seed) => ({ name: 'a.jpg', bytes: fakeJpeg(seed, 4e6) }));
  await send('pictures.add', { owner: { tournamentId }, pictures });
  expect(session.file).toMatchObject({ image: undefined, isCovered: true });
  await send('exchange.import', await roster());
  const backups = session.backups.catalogue.list().map(({ reason }) => reason);
  expect(backups.filter((reason) => reason !== 'opening')).toEqual(['import', 'changes']);

  fs.writeFileSync(file, '');
  session.look();
  expect(session.backups.catalogue.list()[0]).toMatchObject({ reason: 'rescue', members: 6 });
});

it('migrates a large file apart, after its backup, and keeps commands until it is open', async () => {
  const migrateApart = vi.fn(async (migration) => migrateFile(migration));
  const { session } = testSession({ migrateApart });
  const file = unpacked(3);
  fs.truncateSync(file, Math.max(2 ** 21, fs.statSync(file).size));
  session.close();
  const host = { ...testHost().host, session, club: () => session.club() };
  const send = (name, input?) => dispatch(host, 'write', { name, input });
  void session.open(file);
  const replies = [send('app.state'), send('members.list'), send('members.add', { name: 'Ada' })];
  expect(await Promise.all(replies)).toMatchObject([
    { value: { club: null, isMigrating: true } },
    { ok: true },
    { ok: true },
  ]);
  expect(migrateApart).toHaveBeenCalledOnce();
  expect(session.club().path).toBe(file);
  expect(readFormatVersion(file)).toBe(MIGRATIONS.length);
  expect(session.backups.catalogue.list()).toMatchObject([{ reason: 'migration' }]);
  checkClub(file);
});
