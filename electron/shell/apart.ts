// Work that takes seconds, which the window must not wait for. A process gives all its memory back
// when it ends, has locks of its own on a file, and can be ended in the middle of SQLite. A worker
// thread has none of that.
import { utilityProcess, type UtilityProcess } from 'electron';
import type { LongRunner } from '#api/long-jobs';
import type { JobRunner } from '#club/backups/file-jobs';
import type { Progress } from '#club/exchange/importing/plan';
import { Refusal } from '#engine/refusal';
import type { JobMessage } from './job-process';
import jobProcess from './job-process?modulePath';

/** A preview is followed by another, and then by the import. */
const KEPT_MS = 30_000;

export const runFileJob = runner(0) as JobRunner;
export const runLong = runner(KEPT_MS) as LongRunner;

type Runner = (
  name: string,
  input: unknown,
  signal?: AbortSignal,
  onProgress?: Progress,
) => Promise<unknown>;

/** Its last process waits for another job for `keptMs`. */
function runner(keptMs: number): Runner {
  let idle: { child: UtilityProcess; timer: NodeJS.Timeout } | undefined;
  const takeIdle = (): UtilityProcess | undefined => {
    const child = idle?.child;
    clearTimeout(idle?.timer);
    idle = undefined;
    return child?.pid === undefined ? undefined : child;
  };

  return async (name, input, signal, onProgress) => {
    const child =
      takeIdle() ?? utilityProcess.fork(jobProcess, [], { serviceName: 'Circolo work' });
    const outcome = await outcomeIn(child, { name, input }, signal, onProgress);
    takeIdle()?.kill();
    idle = { child, timer: setTimeout(() => takeIdle()?.kill(), keptMs).unref() };
    if ('refusal' in outcome) throw new Refusal(outcome.refusal);
    if ('fault' in outcome) throw outcome.fault;
    return outcome.found;
  };
}

type Outcome = Exclude<JobMessage, { progress: unknown }>;

async function outcomeIn(
  child: UtilityProcess,
  job: { name: string; input: unknown },
  signal: AbortSignal | undefined,
  onProgress: Progress | undefined,
): Promise<Outcome> {
  const { promise, resolve, reject } = Promise.withResolvers<Outcome>();
  const heard = (message: JobMessage): void =>
    'progress' in message ? onProgress?.(...message.progress) : resolve(message);
  const exited = (status: number): void =>
    reject(new Error(`The job ${job.name} ended with status ${status}`));
  const endIfAborted = (): void => void (signal?.aborted && child.kill());

  // Until it has spawned there is nothing to kill.
  child.on('message', heard).on('exit', exited).on('spawn', endIfAborted);
  signal?.addEventListener('abort', endIfAborted);
  try {
    child.postMessage(job);
    return await promise;
  } finally {
    child.off('message', heard).off('exit', exited).off('spawn', endIfAborted);
    signal?.removeEventListener('abort', endIfAborted);
  }
}
