import { refusalOf } from '#club/disk';
import type { RefusalData } from '#engine/refusal';
import type { Translator } from '#language/translator';

/** Where a command writes, and what it knows of the computer. */
export interface Terminal {
  /** One line of results, to standard output. */
  print(line: string): void;
  /** One line of anything else, to standard error. */
  report(line: string): void;
  readonly translator: Translator;
  /** The app's own, which holds the backups. */
  readonly dataFolder: string;
}

export interface Invocation extends Terminal {
  readonly operands: readonly string[];
  option(name: string): string | undefined;
  flag(name: string): boolean;
}

export const DONE = 0;
export const REFUSED = 1;
export const WRONG_USAGE = 2;

/** The default export of a file in `commands/`, whose name is the command's. */
export interface CliCommand {
  /** What the help says that it does. */
  readonly summary: MessageKey;
  /** What follows the name in the help, a line for each form. */
  readonly usage: readonly string[];
  readonly operands: { readonly min: number; readonly max: number };
  readonly options?: Readonly<Record<string, { readonly type: 'string' | 'boolean' }>>;
  /** Gives the exit status. A refusal that it throws is reported, with status 1. */
  run(invocation: Invocation): number | Promise<number>;
}

/** The command was not written as its usage says. The message is in the user's language. */
export class UsageError extends Error {}

/** Prints a line of JSON for each file, in order, and goes on after one that is refused. */
export function printForEachFile(
  { operands, print, report, translator }: Invocation,
  resultOf: (file: string) => unknown,
  detailsOf: (refusal: RefusalData) => object = () => ({}),
): number {
  let status = DONE;
  for (const file of operands) {
    try {
      print(JSON.stringify(resultOf(file)));
    } catch (error) {
      const refusal = refusalOf(error)?.data;
      if (!refusal) throw error;
      const message = translator.explain(refusal);
      print(JSON.stringify({ error: { ...detailsOf(refusal), code: refusal.code, message } }));
      report(`circolo: ${file}: ${message}`);
      status = REFUSED;
    }
  }
  return status;
}

/** Where in a match record a refusal arose; 0 stands for the record, or the deal, as a whole. */
export function placeInRecord({ params: { deal = 0, move = 0 } }: RefusalData): object {
  return { deal, move };
}
