import path from 'node:path';
import type { Club } from '#club/club';
import { refusalOf } from '#club/disk';
import { ANSWERS, usualAnswer, type Answer, type Difference } from '#club/merging/differences';
import { hasWork, mergeClub, previewMerge, type MergePreview } from '#club/merging/merge';
import { transact } from '#club/transaction';
import { required } from '#engine/refusal';
import { DONE, REFUSED, UsageError, type CliCommand, type Invocation } from '../command';
import { withClub, withClubUnchanged } from '../with-club';

export default {
  summary: 'merging.cli.summary',
  usage: ['CLUB OTHER [--prefer here|there] [--dry-run]'],
  operands: { min: 2, max: 2 },
  options: { prefer: { type: 'string' }, 'dry-run': { type: 'boolean' } },
  async run(invocation) {
    const { operands, flag, print, report, translator } = invocation;
    const { t } = translator;
    const preferred = preferenceOf(invocation);
    const [clubFile, file] = [required(operands[0]), path.resolve(required(operands[1]))];

    // A merge that is refused, or brings nothing, leaves a club of an older format as it is.
    const preview = await withClubUnchanged(invocation, clubFile, (club) =>
      previewOf(invocation, club, file),
    );
    if (!preview) return REFUSED;
    if (!preview.isSameClub) report(t('merging.otherClub', { name: preview.clubName }));
    const questions = preview.differences.filter((difference) => !usualAnswer(difference));
    if (questions.length > 0 && !preferred) {
      for (const question of questions) report(questionOf(invocation, question));
      report(`circolo: ${t('merging.cli.questions', { count: questions.length })}`);
      return REFUSED;
    }

    const answers = Object.fromEntries(questions.map(({ id }) => [id, required(preferred)]));
    if (hasWork(preview) && !flag('dry-run')) {
      await withClub(invocation, clubFile, async (club, backups) => {
        await backups.take(club, 'import');
        const request = { file, answers, version: preview.version };
        transact(club, () => mergeClub(club, request), { confirmed: true });
      });
    }
    for (const difference of preview.differences) print(lineOf(invocation, difference, preferred));
    if (!hasWork(preview)) print(t('merging.nothing'));
    if (flag('dry-run')) print(t('exchange.cli.dryRun'));
    return DONE;
  },
} satisfies CliCommand;

function preferenceOf({ option, translator }: Invocation): Answer | undefined {
  const given = option('prefer');
  const answer = ANSWERS.find((each) => each === given);
  if (given !== undefined && !answer) throw new UsageError(translator.t('merging.cli.prefer'));
  return answer;
}

/** With two files given, a refusal must say which it is about. */
function previewOf(
  { report, translator }: Invocation,
  club: Club,
  file: string,
): MergePreview | undefined {
  try {
    return previewMerge(club, { file });
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal) throw error;
    report(`circolo: ${file}: ${translator.explain(refusal.data)}`);
    return undefined;
  }
}

function titleOf({ translator }: Invocation, { sort, name, date }: Difference): string {
  return `${translator.t(`merging.sorts.${sort}`)}: ${date ? `${name}, ${date}` : name}`;
}

function lineOf(invocation: Invocation, difference: Difference, preferred?: Answer): string {
  const { t, say } = invocation.translator;
  const { outcome, there } = difference;
  const title = titleOf(invocation, difference);
  const answer = usualAnswer(difference) ?? preferred;
  if (answer === 'here')
    return t(`merging.cli.${outcome === 'conflict' ? 'kept' : 'deleted'}`, { title });
  const about = there.length > 0 ? ` (${there.map(say).join('; ')})` : '';
  return (
    t(`merging.cli.${outcome === 'changed' || outcome === 'conflict' ? 'changed' : 'new'}`, {
      title,
    }) + about
  );
}

function questionOf(invocation: Invocation, difference: Difference): string {
  const { t, say } = invocation.translator;
  const { outcome, here, there } = difference;
  return [
    titleOf(invocation, difference),
    `  here: ${outcome === 'conflict' ? here.map(say).join('; ') : t('merging.deletedHere')}`,
    `  there: ${there.map(say).join('; ') || t('merging.inUseThere')}`,
  ].join('\n');
}
