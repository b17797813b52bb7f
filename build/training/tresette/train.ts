// `npm run train:tresette [-- FAMILY...]` makes the shipped weights again, byte for byte.
import fs from 'node:fs';
import { SCORINGS } from '#engine/vocabulary';
import { Dice } from '#bots/tresette/core/dice';
import { FAMILIES, layoutOf, type Family } from '#bots/tresette/core/layout';
import { SelfPlay } from './self-play';

const SEED = 1;
const FOLDER = 'electron/bots/tresette/policy/weights';
const DEALS: Record<Family, number> = {
  partnership: 3_500_000,
  'two-player': 500_000,
  terziglio: 600_000,
  chiamata: 600_000,
};
/** The second scoring starts from the first, and needs only this share of the deals and the rate. */
const SECOND_SHARE = 0.6;

const named = process.argv.slice(2);
for (const [index, family] of FAMILIES.entries()) {
  if (named.length > 0 && !named.includes(family)) continue;
  const selfPlay = new SelfPlay(new Dice(SEED, index), layoutOf(family, SCORINGS[0]));
  for (const scoring of SCORINGS) {
    const share = scoring === SCORINGS[0] ? 1 : SECOND_SHARE;
    selfPlay.train(layoutOf(family, scoring), DEALS[family] * share, share);
    const weights = JSON.stringify(selfPlay.network.pack());
    fs.writeFileSync(`${FOLDER}/${family}-${scoring}.json`, `${weights}\n`);
    const seconds = Math.round(process.cpuUsage().user / 1e6);
    console.log(`${family}, ${scoring}: ${weights.length} bytes, ${seconds} s of CPU so far`);
  }
}
