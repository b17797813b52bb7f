// Installs Circolo outside the checkout, from a tarball and from a git URL, and uses each install.
// The git install is of the last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const checkout = path.resolve(import.meta.dirname, '../..');
const samples = path.join(checkout, 'test/samples');
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-install-'));
const PATIENCE_MS = 120_000;

function npm(cwd, ...args) {
  // `npm run` hands down the checkout's own setting, which a user's npm would not have.
  const env = { ...process.env, npm_config_ignore_scripts: undefined };
  const options = { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] };
  return execFileSync('npm', [...args, '--loglevel=error'], options);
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

  const bin = path.join(folder, 'node_modules/.bin/circolo');
  const options = { cwd: folder, env: { ...process.env, XDG_CONFIG_HOME: folder } };
  const circolo = (...args) => execFileSync(bin, args, { ...options, encoding: 'utf8' });
  const results = path.join(samples, 'torneo-di-natale.csv');
  circolo('import', 'Amici.circolo', results, '--as', 'results', '--tournament', 'Natale');

  const rows = JSON.parse(
    circolo('standings', 'Amici.circolo', '--tournament', 'Natale', '--json'),
  );
  const expected = JSON.parse(fs.readFileSync(results.replace('.csv', '.expected.json'), 'utf8'));
  const table = (all) => all.map((row) => [row.rank, row.name, row.points, row.for, row.against]);
  assert.deepEqual(table(rows), table(expected));

  const args = ['Amici.circolo', '--', '--remote-debugging-port=0'];
  const app = spawn(bin, args, { ...options, stdio: 'ignore', detached: true });
  const exited = once(app, 'exit');
  try {
    assert.equal(await headingOfWindow(path.join(folder, 'Circolo/DevToolsActivePort')), 'Amici');
    assert.deepEqual(await Promise.race([exited, pause(PATIENCE_MS, 'running', { ref: false })]), [
      0,
      null,
    ]);
  } finally {
    if (app.exitCode === null) process.kill(-app.pid, 'SIGKILL');
  }
  console.log(`${name}: imports, prints the standings and opens the app`);
}

try {
  npm(checkout, 'run', 'build');
  const [{ filename }] = JSON.parse(npm(checkout, 'pack', '--json', '--pack-destination', scratch));
  await check('tarball', path.join(scratch, filename));
  await check('git', `git+${pathToFileURL(checkout)}`);
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
