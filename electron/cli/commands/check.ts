import path from 'node:path';
import { Backups } from '#club/backups/backups';
import { checkClub } from '#club/check';
import { refusalOf } from '#club/refusals';
import { required } from '#engine/refusal';
import { DONE, REFUSED, type CliCommand, type Terminal } from '../command';

export default {
  summary: 'cli.commands.check',
  usage: ['CLUB'],
  operands: { min: 1, max: 1 },
  run(invocation) {
    const { operands, print, report, translator } = invocation;
    const file = path.resolve(required(operands[0]));
    try {
      const { name, members, tournaments, matches } = checkClub(file);
      print(translator.t('cli.sound', { name, members, tournaments, matches }));
      return DONE;
    } catch (error) {
      const refusal = refusalOf(error);
      if (!refusal) throw error;
      report(`circolo: ${translator.explain(refusal.data)}`);
      offerBackup(invocation, file);
      return REFUSED;
    }
  },
} satisfies CliCommand;

function offerBackup({ dataFolder, report, translator }: Terminal, file: string): void {
  const { catalogue } = new Backups(dataFolder);
  const latest = catalogue.list().find(({ clubPath }) => clubPath === file);
  if (latest) report(translator.t('cli.latestBackup', { file: catalogue.fileOf(latest.id) }));
}
