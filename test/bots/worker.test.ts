import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { botsInWorker } from '#bots/worker/client';

const BEHAVIOURS = {
  answers: 'parentPort.postMessage({ output: order.input.seed })',
  throws: 'throw new Error("broken")',
  exits: 'process.exit(1)',
  hangs: 'for (;;);',
  fails: 'parentPort.postMessage({ error: new Error("bad view") })',
};

/** Each worker started behaves as the next in the list. */
function botsWith(behaviours: (keyof typeof BEHAVIOURS)[], patienceMs?: number) {
  const started: Worker[] = [];
  const logged: unknown[] = [];
  const start = () => {
    const body = BEHAVIOURS[behaviours[started.length]!];
    const source = `import('node:worker_threads').then(({ parentPort }) => parentPort.on('message', (order) => { ${body} }))`;
    started.push(new Worker(source, { eval: true }));
    return started.at(-1)!;
  };
  const bots = botsInWorker(start, (error) => logged.push(error), patienceMs);
  return { ask: (seed: number) => bots.chooseMove({ seed } as never), started, logged };
}

test('one worker starts with the first request, and answers each in turn', async () => {
  const { ask, started } = botsWith(['answers']);
  expect(started).toHaveLength(0);
  expect(await Promise.all([ask(1), ask(2), ask(3)])).toEqual([1, 2, 3]);
  expect(started).toHaveLength(1);
});

test('a worker that dies, at work or idle, is replaced and no request is lost', async () => {
  const { ask, started, logged } = botsWith(['throws', 'exits', 'answers', 'answers']);
  expect(await Promise.all([ask(1), ask(2)])).toEqual([1, 2]);
  expect(logged).toContainEqual(new Error('broken'));
  await started[2]!.terminate();
  expect(await ask(3)).toBe(3);
});

test('a request that keeps failing is refused, and the next still gets its answer', async () => {
  const { ask } = botsWith(['fails', 'fails', 'fails', 'answers']);
  await expect(ask(1)).rejects.toThrow('advice.bots-stopped');
  expect(await ask(2)).toBe(2);
});

test('a worker that hangs is given up', async () => {
  const { ask, started } = botsWith(['hangs', 'hangs', 'hangs'], 20);
  await expect(ask(1)).rejects.toThrow('advice.bots-stopped');
  expect(started).toHaveLength(3);
});
