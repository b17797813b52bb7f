// An Electron process started as a user's would be: nothing is attached until it has been measured.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { appEnvironment, launchArguments } from '#test/support/launch';

const BARE_MAIN = `
  const { app, BrowserWindow } = require('electron');
  app.whenReady().then(() => new BrowserWindow({ width: 1366, height: 768 }).loadFile('index.html'));`;

export function writeBareApp(folder: string) {
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, 'package.json'), '{"name": "bare", "main": "main.js"}');
  fs.writeFileSync(path.join(folder, 'main.js'), BARE_MAIN);
  fs.writeFileSync(path.join(folder, 'index.html'), '<!doctype html><h1>Bare</h1>');
  return folder;
}

const SETTLING_MS = 3000;
/** The unit of /proc's times. */
const TICK_MS = 10;

export function percentile(values, share, decimals = 0) {
  const sorted = values.toSorted((a, b) => a - b);
  return Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(decimals));
}

/** Started, and with the backup that a club gets on opening done. */
export async function settledApp(dataFolder: string, target: { open?: string; app?: string }) {
  const backups = () => fs.globSync(`${dataFolder}/backups/*.{json,circolo}`);
  for (const file of backups()) fs.rmSync(file);
  const app = startApp(dataFolder, target);
  let peak = 0;
  while (target.open && backups().length === 0) {
    await pause(1500);
    peak = Math.max(peak, app.megabytes());
  }
  await pause(SETTLING_MS);
  return { app, peak };
}

export function startApp(dataFolder: string, target: { open?: string; app?: string }) {
  // Chromium ignores a page that changes its address as often as the benchmark does.
  const switches = ['--remote-debugging-port=0', '--disable-ipc-flooding-protection'];
  const args = [...switches, ...launchArguments({ dataFolder, ...target })];
  const portFile = path.join(dataFolder, 'DevToolsActivePort');
  fs.rmSync(portFile, { force: true });
  const startedAt = Date.now();
  const child = spawn(process.execPath, args, {
    env: appEnvironment(dataFolder),
    stdio: 'ignore',
    detached: true,
  });

  return {
    startedAt,
    megabytes: () => sumOverGroup(child.pid!, pssOf) / 1024,
    cpuTime: () => TICK_MS * sumOverGroup(child.pid!, (_, stat) => +stat[11] + +stat[12]),
    async attach() {
      while (!fs.existsSync(portFile)) await pause(20);
      const [port] = fs.readFileSync(portFile, 'utf8').split('\n');
      const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`)).contexts();
      return context!.pages()[0] ?? context!.waitForEvent('page');
    },
    async stop() {
      child.kill('SIGTERM');
      await once(child, 'exit');
    },
  };
}

/** In kB. */
function pssOf(pid) {
  return Number(/^Pss:\s+(\d+)/m.exec(fs.readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1]);
}

/** `figureOf` gets each process of the group, and the fields of its `stat` after the name. */
function sumOverGroup(leader: number, figureOf) {
  let total = 0;
  for (const pid of fs.readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    try {
      const stat = fs.readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ');
      if (Number(stat[2]) === leader) total += figureOf(pid, stat);
    } catch {
      // It ended while the list was being read.
    }
  }
  return total;
}
