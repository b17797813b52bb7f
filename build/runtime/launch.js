import { spawn } from 'node:child_process';
import { findElectron } from './find-electron.js';
import { report, SetupError } from './report.js';
import { ensureSandbox, sandboxFlags } from './sandbox.js';
import { ensureLibraries, ensureVirtualDisplay, hasDisplay } from './system-packages.js';

/**
 * @param {{ needsSandbox?: boolean }} [options]
 * @returns {string} an Electron executable that can start on this machine
 */
export function readyElectron({ needsSandbox = false } = {}) {
  const executable = findElectron();
  ensureLibraries(executable);
  if (needsSandbox) ensureSandbox(executable);
  return executable;
}

/**
 * Runs a script on Electron's own Node: better-sqlite3 13 crashes on Node 20.
 * @param {string[]} args
 * @param {{ opensWindows?: boolean, needsSandbox?: boolean }} [options]
 * @returns {Promise<number>}
 */
export function runOnElectronNode(
  args,
  { opensWindows = false, needsSandbox = opensWindows } = {},
) {
  const command = [readyElectron({ needsSandbox }), ...args];
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return run(opensWindows ? withDisplay(command) : command, env);
}

/**
 * @param {string[]} args
 * @returns {Promise<number>}
 */
export function runElectronApp(args) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const executable = readyElectron({ needsSandbox: true });
  return run(withDisplay([executable, ...sandboxFlags(), ...args]), env);
}

/**
 * @param {string[]} command
 * @returns {string[]}
 */
export function withDisplay(command) {
  if (hasDisplay()) return command;
  ensureVirtualDisplay();
  report('there is no display: windows open on a virtual one');
  return ['xvfb-run', '-a', '-s', '-screen 0 1920x1080x24', ...command];
}

/**
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<number>} the exit status
 */
export function run([program = '', ...args], env) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { env, stdio: 'inherit' });
    process.once('SIGTERM', () => child.kill('SIGTERM'));
    child.once('error', (error) => reject(new SetupError(`${program}: ${error.message}`)));
    child.once('exit', (status) => resolve(status ?? 1));
  });
}
