import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Club } from '#club/club';
import { createClubFile } from '#club/club-file';
import { renameSync } from '#club/disk';
import {
  importSource,
  previewImport,
  refuseLosses,
  TOURNAMENTS_LISTED,
  type ImportPreview,
} from '#club/exchange/importing/import';
import type { ImportChoices } from '#club/exchange/importing/plan';
import { loadSourceFile, readSource, type Source } from '#club/exchange/reading/source';
import { transact } from '#club/transaction';
import { datedName } from '#engine/dates';
import { Refusal, refuse, required } from '#engine/refusal';
import { tidyName } from '#engine/text';
import { DONE, type CliCommand, type Invocation } from '../command';
import { gameOption, importOptions, KIND_OPTIONS } from '../import-options';
import { withClub, withClubUnchanged } from '../with-club';

/** A shorter import is over before anyone could wonder. */
const ROWS_WORTH_PROGRESS = 20_000;
const PROGRESS_STEPS = 10;
const MOST_LINES = TOURNAMENTS_LISTED.report;

export default {
  summary: 'cli.commands.import',
  usage: [
    'CLUB FILE --as members [--dry-run]',
    'CLUB FILE --as results [--tournament NAME] [--date DATE] [--game GAME] [--points 2,1,0] [--rank-by points|scored] [--tiebreaks a,b,…] [--knockout-from ROUND] [--dry-run]',
    'CLUB FILE --as rankings [--tournament NAME] [--date DATE] [--game GAME] [--dry-run]',
    'CLUB FILE --as season --season NAME [--game GAME] [--dry-run]',
    'CLUB FILE --as honours [--dry-run]',
  ],
  operands: { min: 2, max: 2 },
  options: {
    as: { type: 'string' },
    ...Object.fromEntries(KIND_OPTIONS.map((name) => [name, { type: 'string' } as const])),
    'dry-run': { type: 'boolean' },
  },
  async run(invocation) {
    const { kind, choices } = importOptions(invocation);
    const clubFile = path.resolve(required(invocation.operands[0]));
    const source = await readSource(await loadSourceFile(required(invocation.operands[1])), kind);

    const into = fs.existsSync(clubFile) ? intoExistingClub : intoNewClub;
    const outcome = await into(invocation, clubFile, { source, choices });
    reportRemarks(invocation, outcome);
    printSummary(invocation, source, outcome);
    return DONE;
  },
} satisfies CliCommand;

interface Job {
  readonly source: Source;
  readonly choices: ImportChoices;
  /** The club was made for this import, so there is nothing to back up. */
  readonly isNew?: boolean;
}

function intoExistingClub(
  invocation: Invocation,
  file: string,
  asked: Job,
): Promise<ImportPreview> {
  const jobIn = (club: Club): Job => ({
    ...asked,
    choices: { ...asked.choices, game: gameOption(invocation, club) },
  });
  if (invocation.flag('dry-run')) {
    return withClubUnchanged(invocation, file, (club) => {
      const preview = previewImport(club, jobIn(club));
      const [problem] = preview.problems;
      if (problem) throw new Refusal(problem);
      refuseLosses(preview.losses);
      return preview;
    });
  }
  return withClub(invocation, file, async (club, backups) => {
    const job = jobIn(club);
    if (!job.isNew) await backups.take(club, 'import');
    const request = { ...job, onProgress: progressReporter(invocation) };
    return transact(club, () => importSource(club, request));
  });
}

/** The club gets its name only once the import has succeeded, so a refusal leaves no file. */
async function intoNewClub(invocation: Invocation, file: string, job: Job): Promise<ImportPreview> {
  const isDryRun = invocation.flag('dry-run');
  const parent = path.dirname(file);
  if (!fs.existsSync(parent)) refuse('exchange.no-such-folder', { folder: parent });

  const folder = fs.mkdtempSync(path.join(isDryRun ? os.tmpdir() : parent, '.circolo-import-'));
  try {
    const draft = path.join(folder, path.basename(file));
    const name = tidyName(path.parse(file).name) || 'Circolo';
    createClubFile(draft, { name, scoring: 'thirty-four', kind: 'club' });
    const outcome = await intoExistingClub(invocation, draft, { ...job, isNew: true });

    if (fs.existsSync(file)) refuse('file.exists');
    if (!isDryRun) renameSync(draft, file);
    return outcome;
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

function progressReporter({ report, translator }: Invocation): (done: number, of: number) => void {
  let reported = 0;
  return (done, of) => {
    const step = Math.floor((done / of) * PROGRESS_STEPS);
    if (of < ROWS_WORTH_PROGRESS || step === reported) return;
    reported = step;
    report(translator.t('exchange.import.progress', { done, of }));
  };
}

function reportRemarks({ report, translator }: Invocation, outcome: ImportPreview): void {
  const { t, say, list } = translator;
  for (const notice of outcome.notices) report(say(notice));
  for (const { name, candidates } of outcome.lookalikes) {
    report(t('exchange.cli.lookalike', { name, others: list(candidates.map((one) => one.name)) }));
  }
  for (const [name, others] of Map.groupBy(outcome.spellings, ({ as }) => as)) {
    const names = list([name, ...others.map((other) => other.name)].map((one) => `“${one}”`));
    report(t('exchange.cli.spellings', { names }));
  }
  for (const { name } of outcome.joined.filter(({ isDoubtful }) => isDoubtful)) {
    report(t('exchange.cli.keptWhole', { name }));
  }
  const { questions } = outcome;
  for (const { text, options, answer, advice } of questions.slice(0, MOST_LINES)) {
    const { label } = required(options.find(({ value }) => value === answer));
    const reading = t('exchange.cli.readAs', { answer: say(label) });
    report([say(text), reading, advice ? say(advice) : t('exchange.cli.otherAnswer')].join(' '));
  }
  if (questions.length > MOST_LINES) {
    report(t('exchange.cli.moreWarnings', { count: questions.length - MOST_LINES }));
  }
}

function printSummary(invocation: Invocation, { kind }: Source, outcome: ImportPreview): void {
  const { print, translator } = invocation;
  const { tournaments, knownCount, newcomerCount, count } = outcome;

  const listed = tournaments.slice(0, MOST_LINES);
  for (const { name, date, entrants, matches, replaces, winners = [] } of listed) {
    const title = datedName({ name, date });
    const key = replaces ? 'exchange.cli.replaced' : 'exchange.cli.tournament';
    const summary = translator.t(key, { title, entrants, matches });
    const first = translator.t('exchange.cli.winners', { names: translator.list(winners) });
    print(winners.length > 0 ? `${summary} ${first}` : summary);
  }
  if (tournaments.length > MOST_LINES) {
    print(translator.t('exchange.cli.inAll', { tournaments: tournaments.length, matches: count }));
  }
  for (const line of outcome.understood.slice(0, MOST_LINES)) print(translator.say(line));
  const added = kind === 'members' ? count : newcomerCount;
  print(translator.t('exchange.cli.members', { added, known: knownCount + newcomerCount - added }));
  if (outcome.updatedCount > 0)
    print(translator.t('exchange.cli.updated', { count: outcome.updatedCount }));
  if (invocation.flag('dry-run')) print(translator.t('exchange.cli.dryRun'));
}
