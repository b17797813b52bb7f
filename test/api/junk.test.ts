import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '#api/commands';
import { dispatch } from '#api/dispatch';
import { refreshCaches } from '#club/caches';
import { checkFile } from '#club/check';
import { translatorFor } from '#language/translator';
import { messageOf } from '#language/vocabulary';
import { contentsOf } from '#test/support/contents';
import { testHost } from '#test/support/host';
import { testTournament } from '#test/support/tournament';
import { nearMissOf } from './near-miss';

/** SEED=2 RUNS=500 looks further. */
const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 20);

const NAMES = Object.keys(COMMANDS);
const english = translatorFor('en');

let prepared;

/** Two tournaments under way, a league, a friendly and a game at the table. */
async function busyHost() {
  const opened = testHost();
  const { host, file } = opened;
  if (!prepared) {
    const club = host.club();
    testTournament(4, { kind: 'knockout', thirdPlace: true }, { club }).draw().playTables();
    testTournament(5, { kind: 'swiss', rounds: 3 }, { club }).draw().playTables().draw();
    testTournament(
      3,
      { kind: 'round-robin', cycles: 1, groups: 1 },
      { club, kind: 'league' },
    ).draw();
    testTournament(4, { kind: 'danish', rounds: 2 }, { club });
    const input = { rules: { game: 'truco' }, seats: [{ guest: 'Ada' }, { bot: 'beginner' }] };
    expect(await dispatch(host, 'write', { name: 'play.sitDown', input })).toMatchObject({
      ok: true,
    });
    prepared = fs.readFileSync(file);
  }
  host.session.release();
  fs.writeFileSync(file, prepared);
  host.session.open(file);
  return opened;
}

async function throwAt({ host, errors, file }, envelope) {
  if (host.session.current?.path !== file) host.session.open(file);
  const before = fs.readFileSync(file);
  const reply = await dispatch(host, 'write', envelope);

  expect(errors, JSON.stringify(envelope)).toEqual([]);
  if (reply.ok) return structuredClone(reply.value);
  expect(fs.readFileSync(file).equals(before), JSON.stringify(envelope)).toBe(true);
  expect(english.explain(reply.refusal)).not.toBe(messageOf(reply.refusal).key);
}

/** Makes every match and tournament stale, with the caches emptied. */
function rebuildCaches(club) {
  const tables = Object.keys(contentsOf(club)).filter((table) => table.startsWith('cached_'));
  for (const table of tables) club.db.$client.exec(`DELETE FROM ${table}`);
  club.db.$client.exec('UPDATE matches SET kind = kind; UPDATE tournaments SET name = name');
  refreshCaches(club);
}

describe('junk from a window', () => {
  it('gets a coded refusal from every command, and writes nothing', async () => {
    const opened = await busyHost();
    for (const [index, name] of NAMES.entries()) {
      for (const input of fc.sample(fc.anything(), { seed: SEED + index, numRuns: 5 })) {
        await throwAt(opened, { name, input });
      }
    }
    for (const envelope of [null, 7, {}, { name: 'constructor' }, { name: '__proto__' }]) {
      expect(await dispatch(opened.host, 'write', envelope)).toMatchObject({ ok: false });
    }
  });

  it(
    'in the shape of real input never breaks a command, the file or a cache',
    async () => {
      // Opening another club is slow, and takes no input worth many tries.
      const commands = NAMES.filter((name) => !name.startsWith('club.')).map((name) =>
        fc.record({
          name: fc.constant(name),
          input: nearMissOf(COMMANDS[name].input),
          confirmed: fc.boolean(),
        }),
      );
      const round = fc
        .tuple(...commands)
        .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));

      for (const envelopes of fc.sample(round, { seed: SEED, numRuns: RUNS })) {
        const opened = await busyHost();
        for (const envelope of envelopes) await throwAt(opened, envelope);

        checkFile(opened.file);
        const club = opened.host.club();
        const cached = contentsOf(club);
        rebuildCaches(club);
        expect(contentsOf(club)).toEqual(cached);
        opened.host.session.release();
      }
    },
    3_000 * RUNS,
  );
});

describe('a window that only reads', () => {
  it('is refused every command that could change something', async () => {
    const { host, file } = await busyHost();
    const before = fs.readFileSync(file);
    for (const name of NAMES) {
      const [input] = fc.sample(nearMissOf(COMMANDS[name].input), { seed: SEED, numRuns: 1 });
      const reply = await dispatch(host, 'read', { name, input, confirmed: true });
      if (!COMMANDS[name].readOnly)
        expect(reply).toMatchObject({ refusal: { code: 'app.read-only-window' } });
    }
    expect(fs.readFileSync(file).equals(before)).toBe(true);
  });
});
