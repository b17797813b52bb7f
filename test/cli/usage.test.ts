import { expect, it } from 'vitest';
import { circolo } from '#test/support/cli';
import { version } from '../../package.json';

it('prints its version', async () => {
  expect(await circolo('--version')).toEqual({ status: 0, out: version, err: '' });
});

it('lists every command in the help, and one in its own', async () => {
  const { status, out } = await circolo('--help');
  expect(status).toBe(0);
  for (const name of ['import', 'members', 'check', 'pair', 'referee']) {
    expect(out).toContain(`circolo ${name} `);
  }
  expect((await circolo('check', '--help')).out).toMatch(/^ {2}circolo check CLUB\n[^\n]+$/);
});

it.each([
  [['shuffle'], 'no command “shuffle”'],
  [['check'], 'an argument is missing'],
  [['check', 'a', 'b'], 'too many arguments'],
  [['check', 'a', '--fast'], 'no option --fast'],
  [['members', 'a', '--json=yes'], '--json takes no value'],
  [['import', 'a', 'b', '--as'], '--as needs a value'],
  [['import', 'a', 'b', '--as', '--dry-run'], '--as needs a value'],
])('takes %j for wrong usage', async (args, cause) => {
  const { status, out, err } = await circolo(...args);
  expect({ status, out }).toEqual({ status: 2, out: '' });
  expect(err).toContain(cause);
});
