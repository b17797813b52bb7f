import { runCommandLine } from '#cli/run';
import { translatorFor } from '#language/translator';
import { tempFolder } from './folders';

/** Runs the command line in this process, in English. */
export function circolo(...args: string[]) {
  return circoloWith(tempFolder(), args);
}

export async function circoloWith(dataFolder: string, args: string[]) {
  const out: string[] = [];
  const err: string[] = [];
  const status = await runCommandLine(args, {
    print: (line) => out.push(line),
    report: (line) => err.push(line),
    translator: translatorFor('en'),
    dataFolder,
  });
  return { status, out: out.join('\n'), err: err.join('\n') };
}
