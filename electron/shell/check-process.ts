import { runHere, type FileJob, type JobInput, type JobOutput } from '#club/backups/file-jobs';
import { refusalOf } from '#club/refusals';
import type { RefusalData } from '#engine/refusal';

export type JobOutcome<Name extends FileJob> =
  { found: JobOutput<Name> } | { refusal: RefusalData } | { fault: unknown };

async function outcomeOf(name: FileJob, input: JobInput<FileJob>): Promise<JobOutcome<FileJob>> {
  try {
    return { found: await runHere(name, input) };
  } catch (fault) {
    const refusal = refusalOf(fault);
    return refusal ? { refusal: refusal.data } : { fault };
  }
}

process.parentPort.once('message', ({ data: { name, input } }) => {
  void outcomeOf(name, input).then((outcome) => process.parentPort.postMessage(outcome));
});
