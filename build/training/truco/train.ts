// `npm run train:truco` makes the shipped strategy again, byte for byte.
import fs from 'node:fs';
import { packStrategy } from './pack';
import { train, type TrainingPlan } from './sparring';

const plan: TrainingPlan = {
  seed: 1,
  rounds: [
    {
      deals: 300_000,
      rate: 0.3,
      variety: [0.2, 0.07],
      steadiness: 0,
      averaged: 30,
      oddsDeals: 0,
      plainShare: 0.03,
      wildShare: 0.07,
    },
    {
      deals: 900_000,
      rate: 0.3,
      variety: [0.07, 0.04],
      steadiness: 0,
      averaged: 30,
      oddsDeals: 200,
      plainShare: 0.03,
      wildShare: 0.07,
    },
    {
      deals: 2_200_000,
      rate: 0.3,
      variety: [0.025, 0.012],
      steadiness: 0.08,
      averaged: 55,
      oddsDeals: 200,
      plainShare: 0.02,
      wildShare: 0.14,
    },
  ],
};

const trained = { plan, packed: packStrategy(train(plan)) };
fs.writeFileSync(
  'electron/bots/truco/trained-strategy.json',
  `${JSON.stringify(trained, null, 2)}\n`,
);
process.stdout.write(`Trained in ${Math.round(process.cpuUsage().user / 1e6)} s of CPU time\n`);
