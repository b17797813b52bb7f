// `.npmrc` turns scripts off, and npm then skips `prepare` too. So a tarball that was packed from a
// clean clone holds the source and no build.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { report, SetupError } from './report.js';

/** Most of the download, and no part of the build. */
const NOT_NEEDED = /eslint|electron-builder|drizzle-kit|playwright|prettier|vitest|vue-tsc/;
const SOURCE = ['LICENSE', 'tsconfig.json', 'build', 'db', 'electron', 'renderer'];

/**
 * Builds in a scratch folder, so that the tools do not stay in the installed package.
 * @param {string} root
 * @returns {void}
 */
export function buildForFirstUse(root) {
  report('building (only the first time)');
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-build-'));
  try {
    for (const name of SOURCE) {
      fs.cpSync(path.join(root, name), path.join(scratch, name), { recursive: true });
    }
    const manifest = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'));
    const tools = Object.entries(manifest.devDependencies);
    manifest.devDependencies = Object.fromEntries(tools.filter(([name]) => !NOT_NEEDED.test(name)));
    fs.writeFileSync(path.join(scratch, 'package.json'), JSON.stringify(manifest));
    runIn(scratch, 'npm install --include=dev --ignore-scripts --no-audit --prefer-offline');
    runIn(scratch, 'npm run build');
    const draft = path.join(root, 'out.part');
    fs.cpSync(path.join(scratch, 'out'), draft, { recursive: true });
    fs.rmSync(path.join(root, 'out'), { recursive: true, force: true });
    fs.renameSync(draft, path.join(root, 'out'));
  } catch (error) {
    throw new SetupError(`the build failed: ${error instanceof Error ? error.message : error}`);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/**
 * Through the shell, since npm is a script on Windows.
 * @param {string} cwd
 * @param {string} command
 * @returns {void}
 */
function runIn(cwd, command) {
  const { status, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command}\n${stderr}`);
}
