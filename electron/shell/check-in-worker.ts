import { once } from 'node:events';
import type { FileSummary } from '#club/check';
import { Refusal } from '#engine/refusal';
import type { CheckOutcome } from './check-worker';
import startWorker from './check-worker?nodeWorker';

/** Reading every page of a large club takes seconds, which the window must not wait for. */
export async function checkInWorker(file: string): Promise<FileSummary> {
  const [outcome] = (await once(startWorker({ workerData: file }), 'message')) as [CheckOutcome];
  if ('refusal' in outcome) throw new Refusal(outcome.refusal);
  return outcome.summary;
}
