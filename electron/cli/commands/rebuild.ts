import { rebuildCaches } from '#club/caches';
import { transact } from '#club/transaction';
import { required } from '#engine/refusal';
import { DONE, type CliCommand } from '../command';
import { withClub } from '../with-club';

export default {
  summary: 'cli.commands.rebuild',
  usage: ['CLUB'],
  operands: { min: 1, max: 1 },
  run: (invocation) =>
    withClub(invocation, required(invocation.operands[0]), (club) => {
      transact(club, () => rebuildCaches(club));
      invocation.print(invocation.translator.t('settings.check.rebuilt'));
      return DONE;
    }),
} satisfies CliCommand;
