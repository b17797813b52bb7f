import { listPeople } from '#club/members/people';
import { required } from '#engine/refusal';
import { DONE, type CliCommand } from '../command';
import { withClubUnchanged } from '../with-club';

export default {
  summary: 'cli.commands.members',
  usage: ['CLUB [--json]'],
  operands: { min: 1, max: 1 },
  options: { json: { type: 'boolean' } },
  async run(invocation) {
    const { operands, flag, print, translator } = invocation;
    const people = await withClubUnchanged(invocation, required(operands[0]), listPeople);
    const roster = people.filter(({ status }) => status !== 'guest');

    if (flag('json')) {
      print(
        JSON.stringify(roster.map(({ name, nickname, status }) => ({ name, nickname, status }))),
      );
      return DONE;
    }
    for (const { name, status } of roster) {
      print(status === 'retired' ? translator.t('exchange.cli.retired', { name }) : name);
    }
    return DONE;
  },
} satisfies CliCommand;
