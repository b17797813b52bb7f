import { pairSwissFile } from '#engine/tournament/swiss-file';
import { printForEachFile, type CliCommand } from '../command';
import { readJsonFile } from '../json-file';

export default {
  summary: 'cli.commands.pair',
  usage: ['FILE...'],
  operands: { min: 1, max: Infinity },
  run: (invocation) =>
    printForEachFile(invocation, (file) => {
      const round = pairSwissFile(readJsonFile(file));
      for (const [a, b] of round.rematches) {
        const warning = invocation.translator.t('formats.unavoidableRematch', { a, b });
        invocation.report(`circolo: ${file}: ${warning}`);
      }
      return round;
    }),
} satisfies CliCommand;
