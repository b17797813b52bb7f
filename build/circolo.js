#!/usr/bin/env node
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildForFirstUse } from './runtime/first-build.js';
import { runElectronApp, runOnElectronNode } from './runtime/launch.js';
import { exitWith } from './runtime/report.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const commandLine = path.join(root, 'out', 'main', 'cli.js');
const args = process.argv.slice(2);

// `circolo [CLUB] [-- SWITCHES]` opens the app. The switches are Electron's, such as --disable-gpu.
const files = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
const switches = args.slice(files.length + 1);
const opensApp = files.length <= 1 && files.every((file) => /\.circolo$/i.test(file));

await exitWith(() => {
  if (!fs.existsSync(commandLine)) buildForFirstUse(root);
  if (opensApp) return runElectronApp([...switches, root, ...files]);
  return runOnElectronNode([commandLine, ...args]);
});
