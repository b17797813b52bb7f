import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { TresettePlayer } from '#bots/tresette/players';
import { withBundle } from '../../../build/bundle-script.js';

const RELEASE = 'dd984bc';

/** The master as it was released, built from git history. */
export async function releasedMaster(): Promise<TresettePlayer> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-released-'));
  try {
    const archive = path.join(folder, 'source.tar');
    execFileSync('git', ['archive', '--output', archive, RELEASE, 'electron', 'package.json']);
    execFileSync('tar', ['-xf', archive, '-C', folder]);
    fs.symlinkSync(path.resolve('node_modules'), path.join(folder, 'node_modules'), 'junction');
    const { LEVELS } = await withBundle(
      path.join(folder, 'electron/bots/tresette/players.ts'),
      (bundle) => import(pathToFileURL(bundle).href),
    );
    return LEVELS.master;
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
