import { runCommandLine } from '#cli/run';
import { translatorFor } from '#language/translator';
import { tempFolder } from './folders';

/** Runs the command line in this process, in English. */
export async function circolo(...args: string[]) {
  const out: string[] = [];
  const err: string[] = [];
  const status = await runCommandLine(args, {
    print: (line) => out.push(line),
    report: (line) => err.push(line),
    translator: translatorFor('en'),
    dataFolder: tempFolder(),
  });
  return { status, out: out.join('\n'), err: err.join('\n') };
}
