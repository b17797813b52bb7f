// All that Circolo does with files outside its window, with the names that Windows minds.
// It needs no test runner, so that it also runs where Vitest does not: see docs/installing.md.
// Usage: club-file-work.ts STICK, from the checkout. STICK is an empty folder or drive.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import zlib from 'node:zlib';
import { dispatch } from '#api/dispatch';
import { PreferenceStore } from '#club/preferences';
import { Session } from '#club/session';
import { readFormatVersion } from '#db/connection';
import { MIGRATIONS } from '#db/migrate';
import { translatorFor } from '#language/translator';
import { checkClub } from '#test/support/check-club';

const stick = path.resolve(process.argv[2]!);
const scratch = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'Niccolò è qui ')));
const RESERVED = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|con(in|out)\$) *(\.|$)|[<>:"|?*]|[. ]$/i;
const NAMES = ['Società “Più Caffè”', 'CON', 'nul.2027', 'Aux . B', 'COM¹', 'Chi? A/B: <1>...'];

function laptop(name) {
  const home = path.join(scratch, name);
  const dataFolder = path.join(home, 'Roaming', 'Circolo');
  const errors = [];
  const logError = (error) => errors.push(error);
  const preferences = new PreferenceStore(dataFolder, logError);
  const session = new Session({ dataFolder, preferences, onChange() {}, onBackupError: logError });
  let answer;
  const picked = async () => answer;
  const host = {
    session,
    preferences,
    logError,
    club: () => session.club(),
    translator: () => translatorFor('it'),
    documentsFolder: () => home,
    announce() {},
    pickFile: picked,
    pickFolder: picked,
    pickSavePath: picked,
  };
  const attempt = async (command, input, chosen) => {
    answer = chosen;
    const reply = await dispatch(host, 'write', { name: command, input, confirmed: true });
    assert.deepEqual(errors, []);
    return reply;
  };
  const send = async (command, input, chosen) => {
    const reply = await attempt(command, input, chosen);
    return reply.ok ? reply.value : assert.fail(`${command}: ${JSON.stringify(reply.refusal)}`);
  };
  const add = (member) => send('members.add', { name: member, status: 'member' });
  const roster = async () => (await send('members.list')).map((person) => person.name).sort();
  return { session, attempt, send, add, roster };
}

function circolo(...args) {
  // Into a file, since Node cannot write to a pipe under Wine.
  const output = path.join(scratch, 'output');
  const descriptor = fs.openSync(output, 'w');
  const env = { ...process.env, APPDATA: scratch, XDG_CONFIG_HOME: scratch };
  const stdio = ['ignore', descriptor, descriptor];
  const { status } = spawnSync(process.execPath, ['out/main/cli.js', ...args], { env, stdio });
  fs.closeSync(descriptor);
  const text = fs.readFileSync(output, 'utf8');
  assert.equal(status, 0, `circolo ${args.join(' ')}: ${text}`);
  return text;
}

const [old, fresh] = [laptop('vecchio'), laptop('nuovo')];
const { session, attempt, send, add, roster } = old;

const STEPS = {
  async 'creates clubs at the top of the stick and in the documents'() {
    for (const chooseFolder of [true, false]) {
      for (const name of NAMES.toReversed()) {
        assert.ok(await send('club.create', { name, scoring: 'classic', chooseFolder }, stick));
        await add('Niccolò');
        assert.equal(checkClub(session.club().path).name, name);
      }
    }
  },

  async 'backs up, restores, and reverses the restore'() {
    await session.backups.take(session.club(), 'round');
    await add('Žofie');
    const backup = async (why) => (await send('backups.list')).find(({ reason }) => reason === why);
    await send('backups.restore', { id: (await backup('round')).id });
    assert.deepEqual(await roster(), ['Niccolò']);
    await send('backups.restore', { id: (await backup('restore')).id });
    assert.deepEqual(await roster(), ['Niccolò', 'Žofie']);
  },

  async 'saves a copy, saves over it, and never over the club itself'() {
    const copy = path.join(stick, 'Copia di venerdì.circolo');
    await send('club.saveCopy', undefined, copy);
    await add('Ugo');
    await send('club.saveCopy', undefined, copy);
    assert.equal(checkClub(copy).members, 3);
    const own = session.club().path;
    const itself = process.platform === 'linux' ? own : own.toUpperCase();
    const { refusal } = await attempt('club.saveCopy', undefined, itself);
    assert.equal(refusal?.code, 'backups.same-file');
  },

  async 'saves elsewhere what was confirmed before the file was emptied'() {
    fs.truncateSync(session.club().path);
    const { refusal } = await attempt('members.add', { name: 'Ada', status: 'member' });
    assert.equal(refusal?.code, 'file.replaced');
    await send('club.saveElsewhere', undefined, session.club().path);
    assert.equal(checkClub(session.club().path).members, 3);
  },

  async 'keeps five second copies, and brings the last home on another laptop'() {
    await send('backups.choosePlace', undefined, stick);
    for (const name of 'ABCDEF') {
      await add(name);
      await session.windUp();
    }
    const { folder } = (await send('backups.safety')).place;
    const copies = fs.readdirSync(folder).sort();
    assert.equal(copies.length, 5);
    await fresh.send('club.open', undefined, path.join(folder, copies.at(-1)));
    await fresh.send('backups.bringHome');
    assert.deepEqual(await fresh.roster(), await roster());
  },

  async 'migrates a club of format 1, after a backup'() {
    const file = path.join(stick, 'Vecchio è.circolo');
    const packed = fs.readFileSync('test/fixtures/format-1.circolo.br');
    fs.writeFileSync(file, zlib.brotliDecompressSync(packed));
    const { members, matches } = checkClub(file);
    assert.ok(await send('club.open', undefined, file));
    assert.equal(readFormatVersion(file), MIGRATIONS.length);
    assert.partialDeepStrictEqual(checkClub(file), { members, matches });
    assert.ok((await send('backups.list')).some(({ reason }) => reason === 'migration'));
  },

  async 'exports a table in each format, and the whole club'() {
    const subject = {
      kind: 'table',
      table: { title: 'Soci', headings: ['Nome'], rows: [['Calò']] },
    };
    for (const format of ['csv', 'xlsx', 'html']) {
      await send('exchange.save', { subject, format }, path.join(stick, `Così.${format}`));
    }
    assert.match(fs.readFileSync(path.join(stick, 'Così.html'), 'utf8'), /Calò/);
    const { folder } = await send('exchange.exportClub', undefined, stick);
    assert.ok(fs.existsSync(path.join(folder, 'deals.csv')));
  },

  async 'runs every command, also on the club that is open'() {
    const club = path.join(stick, 'Riga di comando à.circolo');
    const results = 'test/samples/torneo-di-natale.csv';
    for (const name of NAMES)
      circolo('import', club, results, '--as', 'results', '--tournament', name);
    assert.ok(await send('club.open', undefined, club));
    const before = (await roster()).length;
    circolo('import', club, path.join(stick, 'Così.xlsx'), '--as', 'members');
    assert.equal((await roster()).length, before + 1);
    assert.match(circolo('members', club, '--json'), /Calò/);

    const expected = JSON.parse(fs.readFileSync(results.replace('.csv', '.expected.json'), 'utf8'));
    const table = JSON.parse(circolo('standings', club, '--tournament', NAMES[0], '--json'));
    const brief = (rows) => rows.map(({ rank, name, points }) => [rank, name, points]);
    assert.deepEqual(brief(table), brief(expected));
    circolo('rebuild', club);
    circolo('check', club);
    circolo('export', club, stick);
    assert.equal(fs.readdirSync(path.join(stick, 'results')).length, NAMES.length);

    const json = path.join(stick, 'Turno n° 1.json');
    fs.writeFileSync(json, JSON.stringify({ entrants: ['Niccolò', 'Žofie'], rounds: 1 }));
    assert.deepEqual(JSON.parse(circolo('pair', json)).tables[0].sort(), ['Niccolò', 'Žofie']);
    const [line] = fs.readFileSync('test/engine/game/cases/tresette.jsonl', 'utf8').split('\n');
    const { record, expected: verdict } = JSON.parse(line);
    fs.writeFileSync(json, JSON.stringify(record));
    assert.deepEqual(JSON.parse(circolo('referee', json)), verdict);
    fs.writeFileSync(
      json,
      JSON.stringify({ ...record, deals: [{ ...record.deals[0], moves: [] }] }),
    );
    assert.match(JSON.parse(circolo('hint', json)).move, /^\d \w+/);
  },

  async 'leaves no draft, and no name that Windows reserves'() {
    for (const each of [old, fresh]) {
      await each.session.windUp();
      each.session.release();
    }
    const names = [stick, scratch]
      .flatMap((folder) => fs.readdirSync(folder, { recursive: true }))
      .map((file) => path.basename(file));
    assert.deepEqual(
      names.filter((name) => RESERVED.test(name) || /\.part$|-journal$/.test(name)),
      [],
    );
  },
};

console.log(`${process.platform}, Node ${process.version}, stick ${stick}`);
for (const [name, step] of Object.entries(STEPS)) {
  await step().then(
    () => console.log(`ok: ${name}`),
    (error) => {
      process.exitCode = 1;
      console.log(`FAILED: ${name}\n`, error);
    },
  );
}
fs.rmSync(scratch, { recursive: true, maxRetries: 5 });
