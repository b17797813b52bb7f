import { expect, test, vi } from 'vitest';
import { ratingsInWorker } from '#club/ratings/in-worker';
import { exitOf, fakeTimeouts, threads } from '#test/worker/threads';

const openSession = () => ({ readablePath: () => 'club', revision: 7 });

test('a waiting request takes the revision of its turn', async () => {
  const session = openSession();
  const ratings = ratingsInWorker(threads('echoes').start, session);
  const answers = Promise.all([ratings(1), ratings(2)]);
  await Promise.resolve();
  session.revision = 8;
  expect(await answers).toEqual([
    { file: 'club', revision: 7, personId: 1 },
    { file: 'club', revision: 8, personId: 2 },
  ]);
});

test('a failure is passed on and not tried again', async () => {
  const ratings = ratingsInWorker(threads('throws', 'echoes').start, openSession());
  await expect(ratings(1)).rejects.toThrow('broken');
  expect(await ratings(2)).toMatchObject({ personId: 2 });
});

test('the worker ends after five idle minutes', async () => {
  fakeTimeouts();
  const { start, started } = threads('echoes');
  await ratingsInWorker(start, openSession())();
  vi.advanceTimersByTime(5 * 60_000);
  await exitOf(started[0]);
  expect(started[0].threadId).toBe(-1);
});
