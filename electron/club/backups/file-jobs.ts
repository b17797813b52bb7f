// Work on whole files, which takes seconds in a large club. The app has another process do it.
import { checkFile, inspectClub } from '../check';
import { refill, writeLeanBackup } from './shared-pictures';

export const FILE_JOBS = { checkFile, inspectClub, writeLeanBackup, refill };

export type FileJob = keyof typeof FILE_JOBS;
export type JobInput<Name extends FileJob> = Parameters<(typeof FILE_JOBS)[Name]>[0];
export type JobOutput<Name extends FileJob> = ReturnType<(typeof FILE_JOBS)[Name]>;

/** Once `signal` is aborted, a job that runs apart is ended, and fails. */
export type JobRunner = <Name extends FileJob>(
  name: Name,
  input: JobInput<Name>,
  signal?: AbortSignal,
) => Promise<JobOutput<Name>>;

export const runHere: JobRunner = async (name, input) => {
  const jobs: { [Name in FileJob]: (input: JobInput<Name>) => JobOutput<Name> } = FILE_JOBS;
  return jobs[name](input);
};
