// Chromium's sandbox needs user namespaces, which Ubuntu withholds since 23.10, or else a helper
// program that belongs to root.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { SetupError } from './report.js';
import { isRoot } from './system-packages.js';

const PATIENCE_MS = 10_000;

/** @returns {string[]} the sandbox cannot start as root, and only there is it dropped */
export function sandboxFlags() {
  return isRoot() ? ['--no-sandbox'] : [];
}

/**
 * @param {string} executable
 * @returns {void}
 */
export function ensureSandbox(executable) {
  if (process.platform !== 'linux' || isRoot()) return;
  if (spawnSync('unshare', ['--user', '--map-root-user', 'true']).status === 0) return;

  // The helper may be set up, or AppArmor may exempt this one program: only Electron can tell.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const tried = spawnSync(executable, ['--version'], { env, timeout: PATIENCE_MS });
  if (tried.status === 0 || !/sandbox/i.test(String(tried.stderr))) return;

  const helper = path.join(path.dirname(executable), 'chrome-sandbox');
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  throw new SetupError(
    "this system does not let Electron's sandbox start. To allow it, run once:\n" +
      `  sudo chown root:root ${quoted}\n` +
      `  sudo chmod 4755 ${quoted}`,
  );
}
