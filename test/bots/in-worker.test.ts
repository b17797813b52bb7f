import { expect, test, vi } from 'vitest';
import { botsInWorker } from '#bots/in-worker';
import { fakeTimeouts, threads } from '#test/worker/threads';

test('a job that fails three times is logged and refused, and the next is done', async () => {
  const logError = vi.fn();
  const bots = botsInWorker(threads('throws', 'exits', 'throws', 'echoes').start, logError)();
  await expect(bots.chooseMove({ seed: 1 })).rejects.toThrow('advice.bots-stopped');
  expect(logError).toHaveBeenCalledTimes(3);
  expect(await bots.hint({ seed: 2 })).toEqual({ job: 'hint', input: { seed: 2 } });
});

test('a job that hangs goes to a new worker after a minute', async () => {
  fakeTimeouts();
  const { start, started } = threads('hangs', 'echoes');
  const answer = botsInWorker(start, vi.fn())().judge({ seed: 1 });
  await vi.advanceTimersByTimeAsync(59_999);
  expect(started).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(await answer).toEqual({ job: 'judge', input: { seed: 1 } });
});

test('cancelled jobs end at once, a worker that stays busy is replaced, and nothing is logged', async () => {
  fakeTimeouts();
  const logError = vi.fn();
  const { start, started } = threads('hangs', 'echoes');
  const botsUntil = botsInWorker(start, logError);
  const controller = new AbortController();
  const cancelled = [1, 2].map((seed) => botsUntil(controller.signal).judge({ seed }));
  const other = botsUntil().hint({ seed: 3 });
  await vi.advanceTimersByTimeAsync(0);

  controller.abort();
  const outcomes = await Promise.allSettled(cancelled);
  expect(outcomes.map(({ reason }) => reason.name)).toEqual(['AbortError', 'AbortError']);
  await vi.advanceTimersByTimeAsync(500);
  expect(await other).toEqual({ job: 'hint', input: { seed: 3 } });
  expect(started).toHaveLength(2);
  expect(logError).not.toHaveBeenCalled();
});
