import { expect, test, vi } from 'vitest';
import { workerClient } from '#worker/client';
import { remembering } from '#worker/serve';
import { exitOf, fakeTimeouts, threads } from './threads';

function clientOf(behaviours, options = {}) {
  const { start, started } = threads(...behaviours);
  const failures = [];
  const client = workerClient(start, { ...options, onFailure: (e) => failures.push(e.message) });
  return { client, ask: (request) => client.ask(() => request), started, failures };
}

test('one worker starts with the first request, and answers each in turn', async () => {
  const { ask, started } = clientOf(['echoes']);
  expect(started).toHaveLength(0);
  expect(await Promise.all([1, undefined, 3].map(ask))).toEqual([1, undefined, 3]);
  expect(started).toHaveLength(1);
});

test('a worker that dies at work is replaced, and no request is lost', async () => {
  const { ask, failures } = clientOf(['throws', 'exits', 'echoes'], { attempts: 3 });
  expect(await Promise.all([ask(1), ask(2)])).toEqual([1, 2]);
  expect(failures).toEqual(['broken', 'The worker exited with code 1']);
});

test('a worker that dies while idle costs the next request no attempt', async () => {
  const { ask, started, failures } = clientOf(['echoes', 'throws when told', 'echoes']);
  await ask(1);
  await started[0].terminate();
  expect(await ask(2)).toBe(2);
  started[1].postMessage('throw');
  await exitOf(started[1]);
  expect(await ask(3)).toBe(3);
  expect(failures).toEqual(['told']);
});

test('the last error is thrown with its code, and the next request is answered', async () => {
  const { ask } = clientOf(['exits', 'throws', 'echoes'], { attempts: 2 });
  await expect(ask(1)).rejects.toMatchObject({ message: 'broken', code: 'SQLITE_BUSY' });
  expect(await ask(2)).toBe(2);
});

test('a request that cannot be made fails alone, and the worker stays', async () => {
  const { client, ask, started } = clientOf(['echoes']);
  await ask(1);
  await expect(client.ask(() => JSON.parse('{'))).rejects.toThrow(SyntaxError);
  expect(await ask(2)).toBe(2);
  expect(started).toHaveLength(1);
});

test('a worker that hangs is ended', async () => {
  const { ask, started } = clientOf(['hangs'], { patienceMs: 20 });
  await expect(ask(1)).rejects.toThrow('no answer in 20 ms');
  await expect.poll(() => started[0].threadId).toBe(-1);
});

test('the idle time counts from the last answer', async () => {
  fakeTimeouts();
  const { ask, started } = clientOf(['echoes', 'echoes'], { idleMs: 1000 });
  for (const request of [1, 2, 3]) {
    await ask(request);
    vi.advanceTimersByTime(999);
  }
  expect(started).toHaveLength(1);
  vi.advanceTimersByTime(1);
  await exitOf(started[0]);
  expect(await ask(4)).toBe(4);
});

test('remembered work is done once, until newer answers have pushed it out', () => {
  const work = vi.fn(({ number }) => number * 2);
  const answerTo = remembering(2, work);
  expect([1, 2, 1, 3, 2, 1].map((number) => answerTo({ number }))).toEqual([2, 4, 2, 6, 4, 2]);
  expect(work.mock.calls.map(([{ number }]) => number)).toEqual([1, 2, 3, 1]);
});
