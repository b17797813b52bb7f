import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** In memory where the system offers it: a commit to a disk waits for several flushes. */
const PARENT = fs.existsSync('/dev/shm') ? '/dev/shm' : os.tmpdir();

/** An empty folder that goes when the test ends. */
export function tempFolder(parent = PARENT) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(parent, 'circolo-test-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
