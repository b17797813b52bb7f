import { checkClub } from '#club/check';
import { required } from '#engine/refusal';
import { DONE, type CliCommand } from '../command';

export default {
  usage: ['CLUB'],
  operands: { min: 1, max: 1 },
  run({ operands, print, translator }) {
    const { name, members, tournaments, matches } = checkClub(required(operands[0]));
    print(translator.t('cli.sound', { name, members, tournaments, matches }));
    return DONE;
  },
} satisfies CliCommand;
