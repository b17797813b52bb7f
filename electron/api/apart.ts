// Has another process read or write the open club, so that the windows go on answering.
import type { Progress } from '#club/exchange/importing/plan';
import { refuse } from '#engine/refusal';
import type { Host } from './host';
import type { ClubJob, ClubJobInput, ClubJobOutput, ReadingJob, WritingJob } from './long-jobs';

/** Writes wait until it is done. With a `task`, the windows hear of its progress. */
export function readApart<Name extends ReadingJob>(
  host: Host,
  job: Name,
  input: ClubJobInput<Name>,
  task?: string,
): Promise<ClubJobOutput<Name>> {
  // A club that has lost its file is in this process alone.
  return host.session.file?.loss
    ? readHere(host, job, input, task)
    : lend(host, false, job, input, task);
}

/** For what is done sooner than a process would start. */
export async function readHere<Name extends ReadingJob>(
  host: Host,
  job: Name,
  input: ClubJobInput<Name>,
  task?: string,
): Promise<ClubJobOutput<Name>> {
  const { CLUB_JOBS } = await import('./long-jobs');
  return await CLUB_JOBS[job](host.club(), input, progressOf(host, task));
}

/** Still one transaction and one undo step. Until its commit, queries show the club as it was. */
export function writeApart<Name extends WritingJob>(
  host: Host,
  job: Name,
  input: ClubJobInput<Name>,
  task?: string,
): Promise<ClubJobOutput<Name>> {
  return lend(host, true, job, input, task);
}

/** Once asked for it is seen through, also if the app is told to quit during the backup. */
export function writeAfterBackup<Name extends WritingJob>(
  host: Host,
  job: Name,
  input: ClubJobInput<Name>,
  task: string,
): Promise<ClubJobOutput<Name>> {
  return host.session.work.promise(async (): Promise<ClubJobOutput<Name>> => {
    const club = host.club();
    await host.backUp('import');
    if (host.club() !== club) refuse('backups.overtaken');
    return writeApart(host, job, input, task);
  });
}

function lend<Name extends ClubJob>(
  host: Host,
  isWriting: boolean,
  job: Name,
  input: ClubJobInput<Name>,
  task: string | undefined,
): Promise<ClubJobOutput<Name>> {
  return host.session.lend(isWriting, (handover, signal) =>
    host.runLong('onClub', { handover, job, input }, signal, progressOf(host, task)),
  ) as Promise<ClubJobOutput<Name>>;
}

function progressOf(host: Host, task: string | undefined): Progress {
  return (done, of) => task && host.announce({ type: 'progress', task, done, of });
}
