#!/usr/bin/env node
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { runElectronApp, runOnElectronNode } from './runtime/launch.js';
import { exitWith, SetupError } from './runtime/report.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const commandLine = path.join(root, 'out', 'main', 'cli.js');
const args = process.argv.slice(2);

// `circolo [CLUB] [-- SWITCHES]` opens the app. The switches are Electron's, such as --disable-gpu.
const files = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
const switches = args.slice(files.length + 1);
const opensApp = files.length <= 1 && files.every((file) => /\.circolo$/i.test(file));

await exitWith(() => {
  if (!fs.existsSync(commandLine)) throw new SetupError('not built yet: run "npm run build"');
  if (opensApp) return runElectronApp([...switches, root, ...files]);
  return runOnElectronNode([commandLine, ...args]);
});
