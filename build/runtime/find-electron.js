import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { cachedCondaElectron, installCondaElectron } from './conda-electron.js';
import { report, SetupError } from './report.js';

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };
const executableName = EXECUTABLES[process.platform] ?? 'electron';

/** @returns {string} the path of an Electron executable, fetched if there is none yet */
export function findElectron() {
  const found =
    overriddenElectron() ??
    officialElectron() ??
    cachedCondaElectron() ??
    downloadOfficialElectron() ??
    installCondaElectron();
  if (found) return found;
  throw new SetupError(
    'Electron could not be downloaded. Connect to the internet and try again, ' +
      'or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds it.',
  );
}

/**
 * @param {string} executable
 * @returns {string} the folder that holds the whole runtime
 */
export function distFolderOf(executable) {
  return executable.slice(0, -executableName.length - 1);
}

/** @returns {string | undefined} */
function overriddenElectron() {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder) return undefined;
  const executable = path.join(folder, executableName);
  if (fs.existsSync(executable)) return executable;
  throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${executable}`);
}

/** @returns {string} */
function electronPackageFolder() {
  return path.dirname(createRequire(import.meta.url).resolve('electron/package.json'));
}

/** @returns {string | undefined} */
function officialElectron() {
  const executable = path.join(electronPackageFolder(), 'dist', executableName);
  return fs.existsSync(executable) ? executable : undefined;
}

/** @returns {string | undefined} */
function downloadOfficialElectron() {
  report('downloading Electron (only the first time)');
  const installer = path.join(electronPackageFolder(), 'install.js');
  const run = spawnSync(process.execPath, [installer], { encoding: 'utf8' });
  if (run.status !== 0) report(`the download failed: ${run.stderr.trim().split('\n')[0]}`);
  return officialElectron();
}
