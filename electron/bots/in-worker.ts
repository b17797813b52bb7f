import type { Worker } from 'node:worker_threads';
import { refuse } from '#engine/refusal';
import { workerClient } from '#worker/client';
import type { Bots, JobName, Order } from './jobs';

/** Work is seeded, so a second worker gives the answer that the first would have. */
const ATTEMPTS = 3;
/** Far beyond any honest job on the slowest laptop. */
const PATIENCE_MS = 60_000;

export function botsInWorker(startWorker: () => Worker, logError: (error: unknown) => void): Bots {
  const client = workerClient<Order, unknown>(startWorker, {
    attempts: ATTEMPTS,
    patienceMs: PATIENCE_MS,
    onFailure: logError,
  });

  function job<Name extends JobName>(name: Name): Bots[Name] {
    const ask = (input: unknown): Promise<unknown> =>
      client.ask(() => ({ job: name, input })).catch(() => refuse('advice.bots-stopped'));
    return ask as Bots[Name];
  }

  return {
    chooseMove: job('chooseMove'),
    hint: job('hint'),
    judge: job('judge'),
    openHandLine: job('openHandLine'),
    openHandMove: job('openHandMove'),
  };
}
