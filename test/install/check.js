// Installs Circolo outside the checkout, in each way that the manual gives, and uses each install.
// The clean clone and the git URL are of the last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { killTree } from '../support/kill-tree.js';

const checkout = path.resolve(import.meta.dirname, '../..');
const samples = path.join(checkout, 'test/samples');
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-install-'));
const PATIENCE_MS = 120_000;

function npm(cwd, ...args) {
  // `npm run` hands down the checkout's own setting, which a user's npm would not have.
  const env = { ...process.env, npm_config_ignore_scripts: undefined };
  const options = { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] };
  // On Windows `npm` is a script, which only a shell could start.
  const command = [process.env.npm_execpath, ...args, '--loglevel=error'];
  return execFileSync(process.execPath, command, options);
}

function pack(folder) {
  const into = fs.mkdtempSync(path.join(scratch, 'packed-'));
  npm(folder, 'pack', '--pack-destination', into);
  return path.join(into, fs.readdirSync(into)[0]);
}

async function headingOfWindow(portFile) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!fs.existsSync(portFile) || fs.statSync(portFile).size === 0) {
    assert.ok(Date.now() < deadline, 'the app did not start');
    await pause(200);
  }
  const [port] = fs.readFileSync(portFile, 'utf8').split('\n');
  const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`)).contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  const heading = await page.getByRole('heading', { level: 1 }).textContent();
  await page.close().catch(() => undefined);
  return heading;
}

async function check(name, source) {
  const folder = path.join(scratch, name);
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, 'package.json'), '{"private": true}');
  npm(folder, 'install', '--no-audit', '--no-fund', '--prefer-offline', source);

  const bin = [process.env.npm_execpath, 'exec', '--no', '--', 'circolo'];
  const env = { ...process.env, XDG_CONFIG_HOME: folder, APPDATA: folder };
  const options = { cwd: folder, env };
  const circolo = (...args) =>
    execFileSync(process.execPath, [...bin, ...args], { ...options, encoding: 'utf8' });
  const results = path.join(samples, 'torneo-di-natale.csv');
  circolo('import', 'Amici.circolo', results, '--as', 'results', '--tournament', 'Natale');

  const rows = JSON.parse(
    circolo('standings', 'Amici.circolo', '--tournament', 'Natale', '--json'),
  );
  const expected = JSON.parse(fs.readFileSync(results.replace('.csv', '.expected.json'), 'utf8'));
  const table = (all) => all.map((row) => [row.rank, row.name, row.points, row.for, row.against]);
  assert.deepEqual(table(rows), table(expected));

  const data = path.join(folder, 'data');
  const args = ['Amici.circolo', '--', '--remote-debugging-port=0', `--user-data-dir=${data}`];
  const app = spawn(process.execPath, [...bin, ...args], {
    ...options,
    stdio: 'ignore',
    detached: true,
  });
  const exited = once(app, 'exit');
  try {
    assert.equal(await headingOfWindow(path.join(data, 'DevToolsActivePort')), 'Amici');
    assert.deepEqual(await Promise.race([exited, pause(PATIENCE_MS, 'running', { ref: false })]), [
      0,
      null,
    ]);
  } finally {
    if (app.exitCode === null) killTree(app.pid);
  }
  console.log(`${name}: imports, prints the standings and opens the app`);
}

try {
  npm(checkout, 'run', 'build');
  await check('tarball', pack(checkout));
  const clone = path.join(scratch, 'clone');
  execFileSync('git', ['clone', '--quiet', checkout, clone]);
  await check('tarball-of-a-clean-clone', pack(clone));
  await check('git', `git+${pathToFileURL(checkout)}`);
} finally {
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
