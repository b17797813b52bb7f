// The longest that the main process is blocked during each kind of long work, in the real app.
// `--scale 1` takes the usual club for the large one, and `--only TEXT` picks parts.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import Sqlite from 'better-sqlite3';
import { using } from '#db/connection';
import { columnsOf, quoted } from '#db/lean-copy';
import { migrate, MIGRATIONS } from '#db/migrate';
import { buildClub } from './scale/history';
import { withApp, type DrivenApp } from './waiting/driven-app';
import { emptyClub, enterField, groups, stage, writeTo } from './waiting/fields';
import { resultsFile } from './waiting/results-file';

const GOAL_MS = 200;
const { values: flags } = parseArgs({
  options: { scale: { type: 'string', default: '10' }, only: { type: 'string', default: '' } },
});
const scale = Number(flags.scale);

/** Runs in the main process. A timer that is due every 5 ms can only be late. */
function watchForStalls() {
  const cpu = () => Object.values(process.threadCpuUsage()).reduce((a, b) => a + b) / 1000;
  let [last, lastCpu] = [performance.now(), cpu()];
  let longest = { ms: 0, cpu: 0 };
  const tick = () => {
    const [now, nowCpu] = [performance.now(), cpu()];
    longest = {
      ms: Math.max(longest.ms, now - last),
      cpu: Math.max(longest.cpu, nowCpu - lastCpu),
    };
    [last, lastCpu] = [now, nowCpu];
  };
  setInterval(tick, 5);
  globalThis.takeLongestStall = () => {
    tick();
    const taken = longest;
    longest = { ms: 0, cpu: 0 };
    return taken;
  };
}

/** The same rows, in the tables of the format before the present one. */
function writeOlderFormat(source: string, file: string) {
  using(new Sqlite(file), (sqlite) => {
    migrate(sqlite, MIGRATIONS.slice(0, -1));
    sqlite.pragma('foreign_keys = OFF');
    sqlite.prepare('ATTACH ? AS source').run(source);
    sqlite.pragma(`application_id = ${sqlite.pragma('source.application_id', { simple: true })}`);
    const tables = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`;
    const present = sqlite.prepare(`SELECT name FROM pragma_table_info(?, 'source')`).pluck();
    for (const table of sqlite.prepare(tables).pluck().all()) {
      const kept = columnsOf(sqlite, table).filter(({ name }) => present.all(table).includes(name));
      const names = kept.map(({ name }) => quoted(name)).join();
      sqlite.exec(`INSERT INTO main.${table} (${names}) SELECT ${names} FROM source.${table}`);
    }
  });
}

async function importing({ folder, open, send, sendWith }: DrivenApp, timed) {
  const csv = path.join(folder, 'results.csv');
  const request = async () => ({
    sourceId: await sendWith(csv, 'exchange.pickFile', {}),
    choices: {},
  });
  await open(emptyClub(path.join(folder, 'imports.circolo')));
  fs.writeFileSync(csv, resultsFile(1500 * scale, 20, 5));
  const undoable = await request();
  await timed(`Import ${1500 * scale} results`, () => send('exchange.import', undoable));
  await timed('Undo that', () => send('history.undo'));

  fs.writeFileSync(csv, resultsFile(10_000 * scale, 20, 5));
  const large = await timed(`Read ${10_000 * scale} results`, request);
  await timed('Preview them', () => send('exchange.preview', large));
  await timed('Import them', () => send('exchange.import', large));
}

async function drawing({ folder, open, send, sendWith }: DrivenApp, timed) {
  const file = emptyClub(path.join(folder, 'draws.circolo'));
  const tournamentId = writeTo(file, (club) =>
    enterField(club, { entrants: 200, plan: [stage(groups(1))] }),
  );
  const shown = async (name, input) => {
    await send(name, input);
    await send('tournaments.round', { tournamentId });
  };
  await open(file);
  await timed('Draw a round robin of 200', () =>
    shown('tournaments.draw', { tournamentId, roundsDrawn: 0 }),
  );
  await timed('Undo that draw', () => shown('history.undo'));
  await timed('Redo it', () => shown('history.redo'));
  for (const view of ['standings', 'meetings']) {
    await timed(`Ask for its ${view}`, () => send(`tournaments.${view}`, { tournamentId }));
  }
  await timed('Finish it', () => shown('tournaments.finish', { tournamentId }));
  const saving = { subject: { kind: 'tournament', id: tournamentId }, format: 'xlsx' };
  await timed('Export it', () => sendWith(path.join(folder, 'it.xlsx'), 'exchange.save', saving));
  await timed('Delete it', () => send('tournaments.delete', { tournamentId }));
}

async function example({ send }: DrivenApp, timed) {
  await timed('Make the example club', () => send('club.openExample'));
}

/** Just small enough to be checked as it opens, and to be held in memory. */
async function heldClub({ folder, open, send }: DrivenApp, timed) {
  const file = path.join(folder, 'held.circolo');
  buildClub(file, 2);
  await timed(`Open a club of ${Math.round(fs.statSync(file).size / 1e6)} MB`, () => open(file));
  await timed('Wait for its backup', () => pause(4000));
  await timed('Rescue it when its file is deleted', () => losing(file, send));
}

async function losing(file: string, send: DrivenApp['send']) {
  fs.rmSync(file);
  while (!(await send('app.state')).loss) await pause(100);
}

async function largeClub({ folder, open, send, sendWith }: DrivenApp, timed) {
  const [built, file] = ['built', 'large'].map((name) => path.join(folder, `${name}.circolo`));
  const { seasonId, veterans } = buildClub(built, scale);
  writeOlderFormat(built, file);
  await timed('Migrate the club, and rebuild its caches', () => open(file));
  const book = path.join(folder, 'book.pdf');
  await timed('Save a yearbook', () => sendWith(book, 'answers.saveYearbook', { seasonId }));
  await timed('Save a copy', () => sendWith(path.join(folder, 'copy.circolo'), 'club.saveCopy'));
  await timed('Export the whole club', () => sendWith(folder, 'exchange.exportClub'));
  const erasure = { personId: veterans[0], mentions: [], fromCopies: true };
  await timed('Erase a member, from the backups too', () => send('members.erase', erasure));
  const [{ id }] = await send('backups.list');
  await timed('Restore a backup', () => send('backups.restore', { id }));

  await timed('List what a copy has', () => sendWith(built, 'merging.pickFile'));
  await open(emptyClub(path.join(folder, 'empty.circolo')));
  await timed('List it for an empty club', () => sendWith(built, 'merging.pickFile'));
  await timed('Merge all of it', () => send('merging.merge', {}));

  await timed('Open the large club', () => open(built));
  await timed('Wait for its backup', () => pause(10_000));
  await timed('Rescue it when its file is deleted', () => losing(built, send));
}

await withApp(async (app) => {
  await app.electron.evaluate(watchForStalls);
  const takeStall = () =>
    app.electron.evaluate(
      () => new Promise((resolve) => setTimeout(() => resolve(takeLongestStall()))),
    );
  let worst = 0;
  const timed = async (what, work) => {
    await takeStall();
    const started = performance.now();
    const result = await work();
    const seconds = (performance.now() - started) / 1000;
    // The window now asks for what has changed.
    await pause(300);
    const { ms, cpu } = await takeStall();
    worst = Math.max(worst, ms);
    const figures = [seconds.toFixed(1), ms.toFixed(0), cpu.toFixed(0)];
    console.log(what.padEnd(42), ...figures.map((figure) => figure.padStart(12)));
    return result;
  };

  console.log(''.padEnd(42), ...['takes, s', 'blocked, ms', 'CPU, ms'].map((h) => h.padStart(12)));
  for (const part of [example, importing, drawing, heldClub, largeClub]) {
    if (part.name.includes(flags.only)) await part(app, timed);
  }
  const verdict = worst <= GOAL_MS ? '' : '  GOAL MISSED';
  console.log(`Longest: ${worst.toFixed(0)} ms (goal: ${GOAL_MS} ms)${verdict}`);
});
