// `npm run train:truco` makes the shipped strategy again, byte for byte.
import fs from 'node:fs';
import { packStrategy } from './pack';
import { train } from './sparring';

const plan = { seed: 1, deals: 1_000_000, plainShare: 0.12, wildShare: 0.2 };

const trained = { plan, packed: packStrategy(train(plan)) };
fs.writeFileSync(
  'electron/bots/truco/trained-strategy.json',
  `${JSON.stringify(trained, null, 2)}\n`,
);
process.stdout.write(`Trained in ${Math.round(process.cpuUsage().user / 1e6)} s of CPU time\n`);
