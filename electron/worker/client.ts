import type { Worker } from 'node:worker_threads';
import type { Reply } from './serve';

/** A cancelled request may run on for this long, since a new worker starts cold. */
const GRACE_MS = 500;

export interface WorkerOptions {
  /** How many workers may try a request, if it is safe to repeat. One by default. */
  readonly attempts?: number;
  /** A worker that takes longer over a request has failed. No limit by default. */
  readonly patienceMs?: number;
  /** After this long without a request, the worker gives its memory back. Never by default. */
  readonly idleMs?: number;
  /** Hears of every failure, also one that a later attempt makes good. */
  readonly onFailure?: (error: unknown) => void;
}

export interface WorkerClient<Request, Answer> {
  /**
   * `request` is called when its turn comes. If every attempt fails, the last error is thrown.
   * Once `signal` is aborted, its reason is thrown at once and the work is given up.
   */
  ask(request: () => Request, signal?: AbortSignal): Promise<Answer>;
}

/**
 * Talks to a thread that calls `serve`. The worker starts with the first request and takes one at
 * a time. One that throws, dies or hangs is replaced.
 */
export function workerClient<Request, Answer>(
  startWorker: () => Worker,
  { attempts = 1, patienceMs, idleMs, onFailure }: WorkerOptions = {},
): WorkerClient<Request, Answer> {
  let worker: Worker | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function start(): Worker {
    const started = startWorker();
    const forget = (): void => {
      if (worker === started) worker = undefined;
    };
    return started.on('exit', forget).on('error', (error) => {
      // During a request there is a second listener, which fails the attempt.
      if (started.listenerCount('error') === 1) onFailure?.(error);
      forget();
    });
  }

  function stop(): void {
    void worker?.terminate();
    worker = undefined;
  }

  async function carryOut(request: Request, signal?: AbortSignal): Promise<Answer> {
    clearTimeout(idleTimer);
    for (let attempt = 1; ; attempt++) {
      try {
        const answer = await exchange<Answer>((worker ??= start()), request, patienceMs, signal);
        if (idleMs !== undefined) idleTimer = setTimeout(stop, idleMs).unref();
        return answer;
      } catch (error) {
        stop();
        signal?.throwIfAborted();
        onFailure?.(error);
        if (attempt >= attempts) throw error;
      }
    }
  }

  return {
    ask(request, signal) {
      const answer = queue.then(() => {
        signal?.throwIfAborted();
        return carryOut(request(), signal);
      });
      queue = answer.catch(() => undefined);
      return signal ? unlessAborted(answer, signal) : answer;
    },
  };
}

async function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  signal.throwIfAborted();
  const { promise: aborted, reject } = Promise.withResolvers<never>();
  const giveUp = (): void => reject(signal.reason);
  signal.addEventListener('abort', giveUp);
  return Promise.race([work, aborted]).finally(() => signal.removeEventListener('abort', giveUp));
}

async function exchange<Answer>(
  worker: Worker,
  request: unknown,
  patienceMs: number | undefined,
  signal: AbortSignal | undefined,
): Promise<Answer> {
  const { promise, resolve, reject } = Promise.withResolvers<Reply<Answer>>();
  const exited = (code: number): void => reject(new Error(`The worker exited with code ${code}`));
  const hung = (): void => reject(new Error(`The worker gave no answer in ${patienceMs} ms`));
  let timer = patienceMs === undefined ? undefined : setTimeout(hung, patienceMs);
  const hurry = (): void => {
    clearTimeout(timer);
    timer = setTimeout(hung, GRACE_MS);
  };
  signal?.addEventListener('abort', hurry);
  worker.on('message', resolve).on('error', reject).on('exit', exited).ref();
  try {
    worker.postMessage(request);
    return (await promise).answer;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', hurry);
    // An idle worker must not keep the program alive.
    worker.off('message', resolve).off('error', reject).off('exit', exited).unref();
  }
}
