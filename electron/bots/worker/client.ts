import type { Worker } from 'node:worker_threads';
import { refuse } from '#engine/refusal';
import type { Bots, JobName } from '../jobs';
import type { Answer, Order } from './messages';

const ATTEMPTS = 3;
/** Far beyond any honest job on the slowest laptop. */
const PATIENCE_MS = 60_000;

/**
 * Bots in a worker thread, which starts with the first request and takes one at a time. A worker
 * that dies or hangs is replaced and asked again: work is seeded, so the answer is the same.
 */
export function botsInWorker(
  startWorker: () => Worker,
  logError: (error: unknown) => void,
  patienceMs = PATIENCE_MS,
): Bots {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function running(): Worker {
    if (worker) return worker;
    const started = startWorker();
    started.on('error', logError);
    started.once('exit', () => {
      if (worker === started) worker = undefined;
    });
    return (worker = started);
  }

  async function carryOut(order: Order): Promise<unknown> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const asked = running();
      const answer = await ask(asked, order, patienceMs);
      if (answer && 'output' in answer) return answer.output;
      logError(answer?.error ?? new Error(`The bots' worker stopped during ${order.job}`));
      worker = undefined;
      void asked.terminate();
    }
    return refuse('advice.bots-stopped');
  }

  function job<Name extends JobName>(name: Name): Bots[Name] {
    const enqueue = (input: unknown): Promise<unknown> => {
      const output = queue.then(() => carryOut({ job: name, input }));
      queue = output.catch(() => undefined);
      return output;
    };
    return enqueue as Bots[Name];
  }

  return {
    chooseMove: job('chooseMove'),
    hint: job('hint'),
    judge: job('judge'),
    openHandLine: job('openHandLine'),
    openHandMove: job('openHandMove'),
  };
}

/** Gives nothing if the worker dies or takes too long. */
function ask(worker: Worker, order: Order, patienceMs: number): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const settle = (answer?: Answer): void => {
      clearTimeout(timer);
      worker.off('message', settle).off('exit', giveUp);
      // An idle worker must not keep the program alive.
      worker.unref();
      resolve(answer);
    };
    const giveUp = (): void => settle();
    const timer = setTimeout(giveUp, patienceMs);
    worker.on('message', settle).on('exit', giveUp).postMessage(order);
  });
}
