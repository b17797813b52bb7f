// `npm run package [-- FOLDER]` packages the app for this system with the Electron at hand, which
// needs no network. The installers download their tools: see `npm run installers`.
import fs from 'node:fs';
import path from 'node:path';
import { execFileSync } from 'node:child_process';
import { build } from 'electron-builder';
import config from './electron-builder.config.js';
import { distFolderOf } from './runtime/find-electron.js';
import { readyElectron } from './runtime/launch.js';
import { exitWith, report } from './runtime/report.js';

/**
 * @param {string} executable
 * @returns {string}
 */
function versionOf(executable) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return execFileSync(executable, ['-p', 'process.versions.electron'], { env }).toString().trim();
}

await exitWith(async () => {
  const electron = readyElectron();
  const output = path.resolve(process.argv[2] ?? 'dist');
  await build({
    dir: true,
    config: {
      ...config,
      directories: { ...config.directories, output },
      electronDist: distFolderOf(electron),
      electronVersion: versionOf(electron),
    },
  });

  const folder = fs.readdirSync(output).find((name) => /unpacked$|^mac/.test(name)) ?? '';
  report(`the app is in ${path.join(output, folder)}`);
  return 0;
});
