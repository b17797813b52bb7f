// An Electron process started as a user's would be: nothing is attached until it has been measured.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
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

export function startApp(dataFolder: string, target: { open?: string; app?: string }) {
  const args = ['--remote-debugging-port=0', ...launchArguments({ dataFolder, ...target })];
  const startedAt = Date.now();
  const child = spawn(process.execPath, args, {
    env: appEnvironment(dataFolder),
    stdio: 'ignore',
    detached: true,
  });

  return {
    startedAt,
    megabytes: () => groupPss(child.pid!) / 1024,
    async attach() {
      const [port] = fs
        .readFileSync(path.join(dataFolder, 'DevToolsActivePort'), 'utf8')
        .split('\n');
      const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
      return browser.contexts()[0]!.pages()[0]!;
    },
    async stop() {
      child.kill('SIGTERM');
      await once(child, 'exit');
    },
  };
}

/** In kB, over every process of the group. */
function groupPss(leader: number) {
  let total = 0;
  for (const pid of fs.readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    try {
      const group = fs.readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ')[2];
      if (Number(group) !== leader) continue;
      total += Number(
        /^Pss:\s+(\d+)/m.exec(fs.readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1],
      );
    } catch {
      // It ended while the list was being read.
    }
  }
  return total;
}
