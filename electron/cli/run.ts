import { parseArgs } from 'node:util';
import { refusalOf } from '#club/disk';
import { version } from '../../package.json';
import {
  DONE,
  REFUSED,
  UsageError,
  WRONG_USAGE,
  type CliCommand,
  type Invocation,
  type Terminal,
} from './command';

const COMMANDS = new Map(
  Object.entries(
    import.meta.glob<CliCommand>('./commands/*.ts', { import: 'default', eager: true }),
  ).map(([file, command]) => [file.slice('./commands/'.length, -'.ts'.length), command]),
);

/** Gives the exit status. */
export async function runCommandLine(args: readonly string[], terminal: Terminal): Promise<number> {
  const [name = '', ...rest] = args;
  const command = COMMANDS.get(name);
  const { t, explain } = terminal.translator;

  if (name === '--version') {
    terminal.print(version);
    return DONE;
  }
  if (name === 'help' || args.includes('--help') || args.includes('-h')) {
    terminal.print(command ? helpFor(name, command, terminal) : fullHelp(terminal));
    return DONE;
  }

  try {
    if (!command) throw new UsageError(t('cli.unknownCommand', { name }));
    return await command.run(invocationOf(command, rest, terminal));
  } catch (error) {
    if (error instanceof UsageError) {
      terminal.report(`circolo: ${error.message}`);
      terminal.report(command ? helpFor(name, command, terminal) : t('cli.seeHelp'));
      return WRONG_USAGE;
    }
    const refusal = refusalOf(error);
    const cause = refusal ? explain(refusal.data) : t('cli.unexpected', { cause: String(error) });
    terminal.report(`circolo: ${cause}`);
    return REFUSED;
  }
}

function invocationOf(command: CliCommand, args: string[], terminal: Terminal): Invocation {
  const { t } = terminal.translator;
  const options = command.options ?? {};
  const { values, positionals } = parseArgs({ args, options, strict: false });

  for (const [name, value] of Object.entries(values)) {
    const option = { option: `${name.length === 1 ? '-' : '--'}${name}` };
    if (!Object.hasOwn(options, name)) throw new UsageError(t('cli.unknownOption', option));
    if (typeof value === 'string' && options[name]?.type === 'boolean') {
      throw new UsageError(t('cli.takesNoValue', option));
    }
    const lacksValue = value === true || String(value).startsWith('--');
    if (options[name]?.type === 'string' && lacksValue) {
      throw new UsageError(t('cli.needsValue', option));
    }
  }
  if (positionals.length < command.operands.min) throw new UsageError(t('cli.tooFew'));
  if (positionals.length > command.operands.max) throw new UsageError(t('cli.tooMany'));

  return {
    ...terminal,
    operands: positionals,
    option: (name) => values[name]?.toString(),
    flag: (name) => values[name] === true,
  };
}

function helpFor(name: string, command: CliCommand, { translator }: Terminal): string {
  const forms = command.usage.map((form) => `  circolo ${name} ${form}`);
  return [...forms, `      ${translator.t(command.summary)}`].join('\n');
}

function fullHelp(terminal: Terminal): string {
  const { t } = terminal.translator;
  return [
    `  circolo [CLUB]\n      ${t('cli.opensApp')}`,
    ...[...COMMANDS].map(([name, command]) => helpFor(name, command, terminal)),
    t('cli.exitStatus'),
  ].join('\n\n');
}
