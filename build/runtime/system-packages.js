// What Electron needs from a Linux system. Windows and macOS have it all.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { report, SetupError } from './report.js';

/**
 * @param {string} executable
 * @returns {void}
 */
export function ensureLibraries(executable) {
  if (process.platform !== 'linux') return;
  const linked = spawnSync('ldd', [executable], { encoding: 'utf8' });
  if (!linked.stdout?.includes('not found')) return;
  install(() => ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'].map(currentName));
}

/** @returns {boolean} */
export function hasDisplay() {
  if (process.platform !== 'linux') return true;
  return Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** @returns {void} */
export function ensureVirtualDisplay() {
  if (!isOnPath('xvfb-run') || !isOnPath('xauth')) install(() => ['xvfb', 'xauth']);
}

/** @returns {boolean} */
export function isRoot() {
  return process.getuid?.() === 0;
}

/**
 * @param {() => string[]} listPackages asked once the package lists are fresh
 * @returns {void}
 */
function install(listPackages) {
  if (!isRoot() || !fs.existsSync('/etc/debian_version')) {
    throw new SetupError(
      'Electron needs some system packages. On Debian or Ubuntu, run:\n' +
        `  sudo apt-get install ${listPackages().join(' ')}`,
    );
  }
  aptGet(['update']);
  const packages = listPackages();
  report(`installing ${packages.join(' ')}`);
  aptGet(['install', '-y', ...packages]);
}

/**
 * Debian 13 and Ubuntu 24.04 renamed some libraries.
 * @param {string} name
 * @returns {string}
 */
function currentName(name) {
  const renamed = `${name}t64`;
  return spawnSync('apt-cache', ['show', renamed]).status === 0 ? renamed : name;
}

/**
 * @param {string} program
 * @returns {boolean}
 */
function isOnPath(program) {
  return spawnSync('sh', ['-c', 'command -v "$0"', program]).status === 0;
}

/**
 * @param {string[]} args
 * @returns {void}
 */
function aptGet(args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const run = spawnSync('apt-get', ['-qq', ...args], { env, encoding: 'utf8', maxBuffer: 2 ** 26 });
  if (run.status !== 0) throw new SetupError(`apt-get ${args[0]} failed:\n${run.stderr}`);
}
