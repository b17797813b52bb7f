import path from 'node:path';
import { Backups } from '#club/backups/backups';
import { inspectClub } from '#club/check';
import { refusalOf } from '#club/disk';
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
      const { summary, faults, hasStaleCaches } = inspectClub(file);
      for (const fault of faults) report(`circolo: ${translator.explain(fault)}`);
      if (hasStaleCaches) report(translator.t('cli.seeRebuild'));
      if (faults.some(({ code }) => code === 'file.damaged-entries')) offerBackup(invocation, file);
      if (faults.length > 0) return REFUSED;

      const { name, members, tournaments, matches } = summary;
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
