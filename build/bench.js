// `npm run bench` runs every test/bench/NAME.bench.ts; `npm run bench -- NAME --flag` runs one.
import fs from 'node:fs';
import { runOnElectronNode } from './runtime/launch.js';
import { exitWith, SetupError } from './runtime/report.js';

const SUFFIX = '.bench.ts';
const known = fs
  .readdirSync('test/bench')
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

const args = process.argv.slice(2);
const named = args[0]?.startsWith('-') ? undefined : args.shift();

await exitWith(async () => {
  if (named && !known.includes(named)) {
    throw new SetupError(`there is no benchmark "${named}": choose from ${known.join(', ')}`);
  }
  for (const name of named ? [named] : known) {
    process.stdout.write(`\n== ${name} ==\n`);
    const script = ['build/run-typescript.js', `test/bench/${name}${SUFFIX}`, ...args];
    const status = await runOnElectronNode(script, { opensWindows: true });
    if (status !== 0) return status;
  }
  return 0;
});
