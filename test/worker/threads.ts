import fs from 'node:fs';
import { Worker } from 'node:worker_threads';
import { transformWithOxc } from 'vite';
import { onTestFinished, vi } from 'vitest';

const BEHAVIOURS = {
  echoes: 'request',
  throws: '{ throw Object.assign(new Error("broken"), { code: "SQLITE_BUSY" }); }',
  exits: 'process.exit(1)',
  hangs: '{ for (;;); }',
  'throws when told': '{ if (request === "throw") throw new Error("told"); return request; }',
};

const SERVE = new URL('../../electron/worker/serve.ts', import.meta.url);
const { code: LOOP } = await transformWithOxc(fs.readFileSync(SERVE, 'utf8'), 'serve.ts');

/** Each worker started runs the real loop, and behaves as the next in the list. */
export function threads(...behaviours: (keyof typeof BEHAVIOURS)[]) {
  const started: Worker[] = [];
  onTestFinished(() => started.forEach((worker) => void worker.terminate()));
  const start = () => {
    const body = BEHAVIOURS[behaviours[started.length]!];
    const source = `${LOOP}; serve((request) => ${body})`;
    started.push(new Worker(new URL(`data:text/javascript,${encodeURIComponent(source)}`)));
    return started.at(-1)!;
  };
  return { start, started };
}

export function fakeTimeouts() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

export const exitOf = (worker: Worker) => new Promise((resolve) => worker.once('exit', resolve));
