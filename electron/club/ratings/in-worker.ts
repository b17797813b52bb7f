import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { MINUTE_MS } from '#engine/dates';
import type { Session } from '../session';
import type { GameRatings, Ratings } from './rater';

/** After this long without a request, the worker gives its memory back. */
const IDLE_MS = 5 * MINUTE_MS;

/** The worker starts with the first request and takes one at a time. One that fails is replaced. */
export function ratingsInWorker(startWorker: () => Worker, session: Session): Ratings {
  let worker: Worker | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function stop(): void {
    void worker?.terminate();
    worker = undefined;
  }

  // The revision is read when its turn comes, so a run of changes is rated once.
  async function ask(personId?: number): Promise<GameRatings[]> {
    const request = { file: session.club().path, revision: session.revision, personId };
    clearTimeout(idleTimer);
    worker ??= startWorker();
    worker.postMessage(request);
    try {
      const [answer] = (await once(worker, 'message')) as [GameRatings[]];
      worker.unref();
      idleTimer = setTimeout(stop, IDLE_MS).unref();
      return answer;
    } catch (error) {
      stop();
      throw error;
    }
  }

  return (personId) => {
    const answer = queue.then(() => ask(personId));
    queue = answer.catch(() => undefined);
    return answer;
  };
}
