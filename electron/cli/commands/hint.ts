import { USUAL_EFFORT } from '#bots/bot';
import { JOBS } from '#bots/jobs';
import { readRecordFile } from '#club/play/record-file';
import { playOf, type View } from '#engine/games/played';
import { refuse } from '#engine/refusal';
import { afterSilence, replayRecord } from '#engine/table/replay';
import { BOT_LEVELS, type BotLevel } from '#engine/vocabulary';
import {
  placeInRecord,
  printForEachFile,
  UsageError,
  type CliCommand,
  type Invocation,
} from '../command';

const SEEDS = { usual: 1, min: 0, max: 2 ** 32 - 1 };
const EFFORTS = { usual: USUAL_EFFORT, min: 1, max: 10_000 };

export default {
  summary: 'cli.commands.hint',
  usage: [`FILE... [--level ${BOT_LEVELS.join('|')}] [--seed N] [--effort N]`],
  operands: { min: 1, max: Infinity },
  options: { level: { type: 'string' }, seed: { type: 'string' }, effort: { type: 'string' } },
  run(invocation) {
    const level = levelOf(invocation);
    const seed = wholeNumber(invocation, 'seed', SEEDS);
    const effort = wholeNumber(invocation, 'effort', EFFORTS);
    return printForEachFile(
      invocation,
      (file) => {
        const record = readRecordFile(file);
        const game = playOf(record.rules);
        const state = afterSilence(
          game,
          replayRecord(record).state ?? refuse('advice.nobody-to-act'),
        );
        const seat = game.seatToAct(state) ?? refuse('advice.nobody-to-act');
        const view = withoutDeclaring(game.view(state, seat));
        const move = JOBS.chooseMove({ view, level, seed, effort });
        return { move: `${seat} ${game.formatMove(move)}` };
      },
      placeInRecord,
    );
  },
} satisfies CliCommand;

/** The declarations are taken as made, also where they are made in the first trick. */
function withoutDeclaring<V extends View>(view: V): V {
  return { ...view, legalMoves: view.legalMoves.filter(({ kind }) => kind !== 'declare') };
}

function levelOf({ option, translator }: Invocation): BotLevel {
  const level = BOT_LEVELS.find((each) => each === (option('level') ?? 'master'));
  if (level) return level;
  throw new UsageError(translator.t('advice.cli.level', { levels: BOT_LEVELS.join(', ') }));
}

function wholeNumber(
  { option, translator }: Invocation,
  name: string,
  { usual, min, max }: typeof SEEDS,
): number {
  const text = option(name) ?? `${usual}`;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new UsageError(
    translator.t('advice.cli.number', { option: `--${name}`, min: `${min}`, max: `${max}` }),
  );
}
