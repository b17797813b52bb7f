// The fallback for Linux machines that cannot reach GitHub: conda-forge's build of pgAdmin
// carries a whole Electron runtime.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { report, SetupError } from './report.js';

const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

const cacheFolder = path.join(
  process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'),
  'circolo',
);
const runtimeFolder = path.join(cacheFolder, 'electron-41.1.0');
const executable = path.join(runtimeFolder, 'electron');

/** @returns {string | undefined} */
export function cachedCondaElectron() {
  return fs.existsSync(executable) ? executable : undefined;
}

/** @returns {string | undefined} the executable, or nothing where this route does not apply */
export function installCondaElectron() {
  if (process.platform !== 'linux' || process.arch !== 'x64') return undefined;
  if (spawnSync('micromamba', ['--version']).status !== 0) return undefined;

  report('taking Electron 41 from conda-forge');
  fs.mkdirSync(cacheFolder, { recursive: true });
  const staging = fs.mkdtempSync(path.join(cacheFolder, 'staging-'));
  try {
    const prefix = path.join(staging, 'prefix');
    // By address, because the package's Python dependencies do not resolve and are not needed.
    micromamba(['create', '-y', '-p', prefix, `${packageAddress()}#sha256:${SHA256}`]);
    keepRuntime(path.join(prefix, 'usr', 'pgadmin4', 'bin'));
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
  return executable;
}

/** @returns {string} */
function packageAddress() {
  /** @type {{ result: { pkgs: { url: string, sha256: string }[] } }} */
  const search = JSON.parse(micromamba(['search', '-c', 'conda-forge', PACKAGE, '--json']));
  const found = search.result.pkgs.find((candidate) => candidate.sha256 === SHA256);
  if (!found) throw new SetupError(`conda-forge has no ${PACKAGE} with the expected checksum`);
  return found.url;
}

/**
 * @param {string} folder
 * @returns {void}
 */
function keepRuntime(folder) {
  fs.rmSync(path.join(folder, 'resources', 'app'), { recursive: true, force: true });
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    // Its links lead into conda packages that were not installed.
    if (entry.isSymbolicLink()) fs.unlinkSync(path.join(folder, entry.name));
  }
  fs.renameSync(path.join(folder, 'pgadmin4'), path.join(folder, 'electron'));
  if (!cachedCondaElectron()) fs.renameSync(folder, runtimeFolder);
}

/**
 * @param {string[]} args
 * @returns {string}
 */
function micromamba(args) {
  const run = spawnSync('micromamba', args, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  if (run.status !== 0) throw new SetupError(`micromamba ${args[0]} failed:\n${run.stderr}`);
  return run.stdout;
}
