// Trains the Truco master. The same plan always gives the same file.
// Usage: node build/run-typescript.js build/train-truco.ts
import fs from 'node:fs';
import { packStrategy } from '#bots/truco/strategy';
import { train } from '#bots/truco/training/train';

const plan = { seed: 1, deals: 1_000_000, plainShare: 0.12, wildShare: 0.2 };

const trained = { plan, packed: packStrategy(train(plan)) };
fs.writeFileSync(
  'electron/bots/truco/trained-strategy.json',
  `${JSON.stringify(trained, null, 2)}\n`,
);
process.stdout.write(`Trained in ${Math.round(process.cpuUsage().user / 1e6)} s of CPU time\n`);
