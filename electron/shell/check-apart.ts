import { utilityProcess } from 'electron';
import type { FileSummary } from '#club/check';
import { Refusal } from '#engine/refusal';
import type { CheckOutcome } from './check-process';
import checker from './check-process?modulePath';

/**
 * Reading every page of a large club takes seconds, which the window must not wait for. A process
 * gives all its memory back when it ends, and a worker thread does not.
 */
export async function checkApart(file: string): Promise<FileSummary> {
  const child = utilityProcess.fork(checker, [], { serviceName: 'Circolo backup check' });
  const outcome = await new Promise<CheckOutcome>((resolve, reject) => {
    child.once('message', resolve);
    child.once('exit', (status) => reject(new Error(`The check ended with status ${status}`)));
    child.postMessage(file);
  });
  child.kill();
  if ('refusal' in outcome) throw new Refusal(outcome.refusal);
  return outcome.summary;
}
