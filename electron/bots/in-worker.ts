import type { Worker } from 'node:worker_threads';
import { refuse } from '#engine/refusal';
import { workerClient } from '#worker/client';
import type { Bots, JobName, Order } from './jobs';

/** Work is seeded, so a second worker gives the answer that the first would have. */
const ATTEMPTS = 3;
/** Far beyond any honest job on the slowest laptop. */
const PATIENCE_MS = 60_000;

/** Starts with the first job. Jobs asked for under a signal are given up once it is aborted. */
export function botsInWorker(
  startWorker: () => Worker,
  logError: (error: unknown) => void,
): (signal?: AbortSignal) => Bots {
  const client = workerClient<Order, unknown>(startWorker, {
    attempts: ATTEMPTS,
    patienceMs: PATIENCE_MS,
    onFailure: logError,
  });

  // Naming the jobs here would mean importing them, and their networks, into the main process.
  return (signal) =>
    new Proxy({} as Bots, {
      get: (_, job: JobName) => (input: unknown) =>
        client
          .ask(() => ({ job, input }), signal)
          .catch(() => {
            signal?.throwIfAborted();
            refuse('advice.bots-stopped');
          }),
    });
}
