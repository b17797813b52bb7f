import path from 'node:path';
import { exportClub } from '#club/exchange/whole-club/export-club';
import { required } from '#engine/refusal';
import { DONE, type CliCommand } from '../command';
import { withClubUnchanged } from '../with-club';

export default {
  summary: 'cli.commands.export',
  usage: ['CLUB DIR'],
  operands: { min: 2, max: 2 },
  async run(invocation) {
    const { operands, print, report, translator } = invocation;
    const folder = path.resolve(required(operands[1]));
    const { files, caveats } = await withClubUnchanged(invocation, required(operands[0]), (club) =>
      exportClub(club, folder, translator),
    );

    print(translator.t('exchange.club.done', { files, folder }));
    if (caveats.length > 0) report(translator.t('exchange.club.caveats'));
    for (const caveat of caveats) report(`- ${caveat}`);
    return DONE;
  },
} satisfies CliCommand;
