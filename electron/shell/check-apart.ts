import { utilityProcess } from 'electron';
import type { FileJob, JobInput, JobOutput } from '#club/backups/file-jobs';
import { Refusal } from '#engine/refusal';
import type { JobOutcome } from './check-process';
import checker from './check-process?modulePath';

/**
 * Reading every page of a large club takes seconds, which the window must not wait for. A process
 * gives all its memory back when it ends, and a worker thread does not.
 */
export async function runApart<Name extends FileJob>(
  name: Name,
  input: JobInput<Name>,
  signal?: AbortSignal,
): Promise<JobOutput<Name>> {
  const child = utilityProcess.fork(checker, [], { serviceName: 'Circolo file check' });
  const end = (): boolean => child.kill();
  signal?.addEventListener('abort', end);
  // Until then there is nothing to kill.
  child.once('spawn', () => signal?.aborted && end());
  const outcome = await new Promise<JobOutcome<Name>>((resolve, reject) => {
    child.once('message', resolve);
    child.once('exit', (status) => reject(new Error(`The check ended with status ${status}`)));
    child.postMessage({ name, input });
  }).finally(() => signal?.removeEventListener('abort', end));
  end();
  if ('refusal' in outcome) throw new Refusal(outcome.refusal);
  if ('fault' in outcome) throw outcome.fault;
  return outcome.found;
}
