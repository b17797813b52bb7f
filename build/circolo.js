#!/usr/bin/env node
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { runElectronApp, runOnElectronNode } from './runtime/launch.js';
import { exitWith, SetupError } from './runtime/report.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const commandLine = path.join(root, 'out', 'main', 'cli.js');
const args = process.argv.slice(2);
const opensApp = args.length === 0 || (args.length === 1 && /\.circolo$/i.test(args[0] ?? ''));

await exitWith(() => {
  if (!fs.existsSync(commandLine)) throw new SetupError('not built yet: run "npm run build"');
  if (opensApp) return runElectronApp([root, ...args.map((file) => path.resolve(file))]);
  return runOnElectronNode([commandLine, ...args]);
});
