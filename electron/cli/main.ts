import os from 'node:os';
import path from 'node:path';
import { translatorFor } from '#language/translator';
import { languageFor } from '#language/vocabulary';
import { runCommandLine } from './run';

/** Electron's `userData`, worked out without Electron. */
function dataFolder(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env;
  const home = os.homedir();
  if (process.platform === 'win32') return path.join(APPDATA ?? home, 'Circolo');
  if (process.platform === 'darwin') return path.join(home, 'Library/Application Support/Circolo');
  return path.join(XDG_CONFIG_HOME || path.join(home, '.config'), 'Circolo');
}

// A reader such as `head` may stop listening early.
process.stdout.on('error', () => process.exit());

process.exitCode = await runCommandLine(process.argv.slice(2), {
  print: (line) => process.stdout.write(`${line}\n`),
  report: (line) => process.stderr.write(`${line}\n`),
  translator: translatorFor(languageFor([new Intl.DateTimeFormat().resolvedOptions().locale])),
  dataFolder: dataFolder(),
});
