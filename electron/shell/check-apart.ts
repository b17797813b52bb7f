import { utilityProcess } from 'electron';
import { Refusal } from '#engine/refusal';
import type { CheckName, CheckOutcome, Found } from './check-process';
import checker from './check-process?modulePath';

/**
 * Reading every page of a large club takes seconds, which the window must not wait for. A process
 * gives all its memory back when it ends, and a worker thread does not.
 */
export async function checkApart<Name extends CheckName>(
  name: Name,
  file: string,
): Promise<Found<Name>> {
  const child = utilityProcess.fork(checker, [], { serviceName: 'Circolo file check' });
  const outcome = await new Promise<CheckOutcome<Name>>((resolve, reject) => {
    child.once('message', resolve);
    child.once('exit', (status) => reject(new Error(`The check ended with status ${status}`)));
    child.postMessage({ name, file });
  });
  child.kill();
  if ('refusal' in outcome) throw new Refusal(outcome.refusal);
  return outcome.found;
}
