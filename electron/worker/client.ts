import type { Worker } from 'node:worker_threads';
import type { Reply } from './serve';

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
  /** `request` is called when its turn comes. If every attempt fails, the last error is thrown. */
  ask(request: () => Request): Promise<Answer>;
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

  async function carryOut(request: Request): Promise<Answer> {
    clearTimeout(idleTimer);
    for (let attempt = 1; ; attempt++) {
      try {
        const answer = await exchange<Answer>((worker ??= start()), request, patienceMs);
        if (idleMs !== undefined) idleTimer = setTimeout(stop, idleMs).unref();
        return answer;
      } catch (error) {
        stop();
        onFailure?.(error);
        if (attempt >= attempts) throw error;
      }
    }
  }

  return {
    ask(request) {
      const answer = queue.then(() => carryOut(request()));
      queue = answer.catch(() => undefined);
      return answer;
    },
  };
}

async function exchange<Answer>(
  worker: Worker,
  request: unknown,
  patienceMs: number | undefined,
): Promise<Answer> {
  const { promise, resolve, reject } = Promise.withResolvers<Reply<Answer>>();
  const exited = (code: number): void => reject(new Error(`The worker exited with code ${code}`));
  const hung = (): void => reject(new Error(`The worker gave no answer in ${patienceMs} ms`));
  const timer = patienceMs === undefined ? undefined : setTimeout(hung, patienceMs);
  worker.on('message', resolve).on('error', reject).on('exit', exited).ref();
  try {
    worker.postMessage(request);
    return (await promise).answer;
  } finally {
    clearTimeout(timer);
    // An idle worker must not keep the program alive.
    worker.off('message', resolve).off('error', reject).off('exit', exited).unref();
  }
}
