// `npm run train:tresette [-- FAMILY...]` makes the shipped weights again, byte for byte.
import fs from 'node:fs';
import { Dice } from '#bots/dice';
import { SCORINGS, type Scoring } from '#engine/vocabulary';
import { FAMILIES, layoutOf, type Family } from '#bots/tresette/core/layout';
import { SelfPlay } from './self-play';

const SEED = 1;
const FOLDER = 'electron/bots/tresette/policy/weights';
const DEALS: Record<Family, Record<Scoring, number>> = {
  partnership: { 'thirty-four': 7_000_000, classic: 1_500_000 },
  'two-player': { 'thirty-four': 450_000, classic: 350_000 },
  terziglio: { 'thirty-four': 550_000, classic: 400_000 },
  chiamata: { 'thirty-four': 500_000, classic: 400_000 },
};
/** The second scoring starts from the first, and needs only this share of the rate. */
const SECOND_SHARE = 0.5;

const named = process.argv.slice(2);
for (const [index, family] of FAMILIES.entries()) {
  if (named.length > 0 && !named.includes(family)) continue;
  const selfPlay = new SelfPlay(new Dice(SEED, index), layoutOf(family, SCORINGS[0]));
  for (const scoring of SCORINGS) {
    const share = scoring === SCORINGS[0] ? 1 : SECOND_SHARE;
    selfPlay.train(layoutOf(family, scoring), DEALS[family][scoring], share);
    const weights = JSON.stringify(selfPlay.network.pack());
    fs.writeFileSync(`${FOLDER}/${family}-${scoring}.json`, `${weights}\n`);
    const seconds = Math.round(process.cpuUsage().user / 1e6);
    console.log(`${family}, ${scoring}: ${weights.length} bytes, ${seconds} s of CPU so far`);
  }
}
