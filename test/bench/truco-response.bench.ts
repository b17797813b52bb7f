// Trains a best response against Truco's master for two, or with `--club` against the club level,
// and plays it against the real bot in duplicate games to 30. `--quick` does a tenth of each.
import { masterStrategy, policyOf } from '#bots/truco/levels';
import { trainResponse } from '#training/truco/best-response';
import { botAt, winRate } from '../bots/truco/matches';

/** No training has dealt from these. */
const FIRST_SEED = 2_000_000;
const SHARE = process.argv.includes('--quick') ? 0.1 : 1;
const PAIRS = 1500 * SHARE;
const level = process.argv.includes('--club') ? 'club' : 'master';

const response = trainResponse(policyOf(level), masterStrategy(), {
  seed: 7,
  oddsDeals: 100 * SHARE,
  courses: [
    { deals: 100_000 * SHARE, rate: 0.25, variety: [0.08, 0.04], steadiness: 0, averaged: 10 },
    { deals: 300_000 * SHARE, rate: 0.25, variety: [0.04, 0.015], steadiness: 0, averaged: 40 },
  ],
});
console.log(`Trained in ${Math.round(process.cpuUsage().user / 1e6)} s of CPU time`);

const { mean, error } = winRate(response, botAt(level), PAIRS, FIRST_SEED);
const figure = `${(mean * 100).toFixed(1)}% ± ${(error * 100).toFixed(1)}`;
const goal = level === 'master' ? ' (goal: under 58%)' : '';
console.log(`The best response wins ${figure} of ${PAIRS} pairs against the ${level}${goal}`);
