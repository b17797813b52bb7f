import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { tempFolder } from '#test/support/folders';
import { ensureSandbox, sandboxFlags } from '../../build/runtime/sandbox.js';

const ABORTS = 'echo "The SUID sandbox helper binary was found, but…" >&2; exit 133';

/** An ordinary user's system, whose two programs do as told. Gives Electron's path. */
function systemWhere(programs) {
  const folder = tempFolder(os.tmpdir());
  for (const [name, script] of Object.entries(programs)) {
    fs.writeFileSync(path.join(folder, name), `#!/bin/sh\n${script}`, { mode: 0o755 });
  }
  vi.stubEnv('PATH', folder);
  const user = vi.spyOn(process, 'getuid').mockReturnValue(1000);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    user.mockRestore();
  });
  return path.join(folder, 'electron');
}

describe.runIf(process.platform === 'linux')('the sandbox', () => {
  it('is never turned off for a user, who is given the commands that set it up', () => {
    const electron = systemWhere({ unshare: 'exit 1', electron: ABORTS });
    const helper = path.join(path.dirname(electron), 'chrome-sandbox');
    expect(() => ensureSandbox(electron)).toThrow(`sudo chmod 4755 '${helper}'`);
    expect(sandboxFlags()).toEqual([]);
  });

  it.each([
    ['there are user namespaces', { unshare: 'exit 0', electron: ABORTS }],
    ['Electron starts without them', { unshare: 'exit 1', electron: 'exit 0' }],
    ['Electron only lacks a display', { unshare: 'exit 1', electron: 'echo No X >&2; exit 1' }],
  ])('needs nothing where %s', (_, programs) => {
    expect(() => ensureSandbox(systemWhere(programs))).not.toThrow();
  });
});
