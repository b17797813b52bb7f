// All that may take longer than a window should wait. Another process does it: see `apart.ts`.
import { yearbookOf } from '#club/answers/yearbook/contents';
import { migrateFile, type Migration } from '#club/backups/migrating';
import type { Club } from '#club/club';
import { createExample } from '#club/example/example';
import { importSource, previewImport } from '#club/exchange/importing/import';
import type { ImportChoices, Progress } from '#club/exchange/importing/plan';
import { readSource, type Source, type SourceFile } from '#club/exchange/reading/source';
import { exportClub } from '#club/exchange/whole-club/export-club';
import type { CsvForm } from '#club/exchange/writing/csv';
import { chatTextOf, exportedFile, type ExportRequest } from '#club/exchange/writing/exported';
import { withLentClub, type Handback, type Handover } from '#club/handover';
import type { Step } from '#club/history/history';
import { redo, undo } from '#club/history/undo';
import { eraseFromCopies } from '#club/members/erasure-of-copies';
import { mergeClub, previewMerge, type MergeRequest } from '#club/merging/merge';
import { transact } from '#club/transaction';
import type { EventKind, FileKind, ImportKind } from '#engine/exchange/vocabulary';
import { required, type Confirmed } from '#engine/refusal';
import { translatorFor } from '#language/translator';
import type { Language } from '#language/vocabulary';
import type { Command } from './command';

export interface StagedFile {
  readonly sourceId: number;
  readonly file: SourceFile;
  readonly kind?: ImportKind;
  readonly expected?: FileKind;
}

interface Importing {
  readonly staged: StagedFile;
  readonly choices: ImportChoices;
}

interface Change {
  readonly name: string;
  readonly input: unknown;
  readonly confirmed: Confirmed;
}

type Worded<Input> = Input & { readonly language: Language };

/** One file is previewed again and again, as the user makes choices. */
let lastRead: { readonly sourceId: number; readonly source: Source } | undefined;

async function sourceOf({ sourceId, file, kind, expected }: StagedFile): Promise<Source> {
  if (lastRead?.sourceId !== sourceId) {
    lastRead = { sourceId, source: await readSource(file, kind, expected) };
  }
  return lastRead.source;
}

const READING = {
  previewImport: async (club: Club, { staged, choices }: Importing) =>
    previewImport(club, { source: await sourceOf(staged), choices }),
  previewMerge: (club: Club, request: MergeRequest) => previewMerge(club, request),
  exportClub: (
    club: Club,
    { folder, language, form }: Worded<{ folder: string; form: CsvForm }>,
    onProgress: Progress,
  ) => exportClub(club, folder, translatorFor(language), onProgress, form),
  exportedFile: (club: Club, request: Worded<ExportRequest>) =>
    exportedFile(club, request, translatorFor(request.language)),
  chatText: (club: Club, event: Worded<{ kind: EventKind; id: number }>) =>
    chatTextOf(club, event, translatorFor(event.language)),
  yearbook: (club: Club, { seasonId, language }: Worded<{ seasonId: number }>) =>
    yearbookOf(club, seasonId, translatorFor(language)),
};

const WRITING = {
  async import(club: Club, { staged, choices }: Importing, onProgress: Progress) {
    const source = await sourceOf(staged);
    return transact(club, () => importSource(club, { source, choices, onProgress }));
  },
  merge: (club: Club, request: MergeRequest, onProgress: Progress) =>
    transact(club, () => mergeClub(club, { ...request, onProgress }), { confirmed: true }),
  async change(club: Club, { name, input, confirmed }: Change): Promise<unknown> {
    const commands: Record<string, Command> = (await import('./commands')).COMMANDS;
    return required(commands[name]?.write)(club, input, confirmed);
  },
  undo(club: Club, step: Step) {
    club.history.done.push(step);
    return undo(club);
  },
  redo(club: Club, step: Step) {
    club.history.undone.push(step);
    return redo(club);
  },
};

type ClubJobs = typeof READING & typeof WRITING;
export type ReadingJob = keyof typeof READING;
export type WritingJob = keyof typeof WRITING;
export type ClubJob = keyof ClubJobs;
export type ClubJobInput<Name extends ClubJob> = Parameters<ClubJobs[Name]>[1];
export type ClubJobOutput<Name extends ClubJob> = Awaited<ReturnType<ClubJobs[Name]>>;

export const CLUB_JOBS: {
  [Name in ClubJob]: (
    club: Club,
    input: ClubJobInput<Name>,
    onProgress: Progress,
  ) => ReturnType<ClubJobs[Name]>;
} = { ...READING, ...WRITING } as never;

interface ClubOrder<Name extends ClubJob = ClubJob> {
  readonly handover: Handover;
  readonly job: Name;
  readonly input: ClubJobInput<Name>;
}

const LONG_JOBS = {
  readSource: async (staged: StagedFile): Promise<void> => void (await sourceOf(staged)),
  createExample: async ({ file, name, now }: { file: string; name: string; now: Date }) =>
    createExample(file, name, now),
  migrateFile: async (job: Migration) => migrateFile(job),
  eraseFromCopies,
  onClub: <Name extends ClubJob>(
    { handover, job, input }: ClubOrder<Name>,
    onProgress: Progress,
  ): Promise<Handback<unknown>> =>
    withLentClub<unknown>(handover, (club) => CLUB_JOBS[job](club, input, onProgress)),
};

export type LongJob = keyof typeof LONG_JOBS;
type LongInput<Name extends LongJob> = Parameters<(typeof LONG_JOBS)[Name]>[0];
type LongOutput<Name extends LongJob> = Awaited<ReturnType<(typeof LONG_JOBS)[Name]>>;

/** Once `signal` is aborted, a job that runs apart is ended, and fails. */
export type LongRunner = <Name extends LongJob>(
  name: Name,
  input: LongInput<Name>,
  signal?: AbortSignal,
  onProgress?: Progress,
) => Promise<LongOutput<Name>>;

export const runLongHere: LongRunner = (name, input, _signal, onProgress = () => undefined) => {
  const jobs: {
    [Name in LongJob]: (input: LongInput<Name>, onProgress: Progress) => Promise<LongOutput<Name>>;
  } = LONG_JOBS;
  return jobs[name](input, onProgress);
};
