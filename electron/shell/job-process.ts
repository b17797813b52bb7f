import type { LongJob } from '#api/long-jobs';
import { FILE_JOBS, runHere, type FileJob } from '#club/backups/file-jobs';
import { refusalOf } from '#club/disk';
import type { RefusalData } from '#engine/refusal';

export type JobMessage =
  | { progress: [done: number, of: number] }
  | { found: unknown }
  | { refusal: RefusalData }
  | { fault: unknown };

function say(message: JobMessage): void {
  process.parentPort.postMessage(message);
}

async function run(name: string, input: never): Promise<unknown> {
  if (name in FILE_JOBS) return runHere(name as FileJob, input);
  // Every launch checks a backup, and should not load these for it.
  const { runLongHere } = await import('#api/long-jobs');
  return runLongHere(name as LongJob, input, undefined, (...progress) => say({ progress }));
}

process.parentPort.on('message', ({ data: { name, input } }) => {
  run(name, input as never)
    .then((found) => say({ found }))
    .catch((fault: unknown) => {
      const refusal = refusalOf(fault);
      say(refusal ? { refusal: refusal.data } : { fault });
    });
});
