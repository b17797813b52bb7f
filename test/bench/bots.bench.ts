// Tresette's bots: strength on duplicate deals, and the speed of the search. Times are CPU time.
//   --quick        a twentieth of the deals
//   --only TEXT    the rows whose name holds the text; it may be repeated
//   --effort N     the master's effort, the same in every row
//   --deals N      so many deals in every match
//   --skip N       begins N deals later, so that a long match can be shared between cores
import { parseArgs } from 'node:util';
import { USUAL_EFFORT } from '#bots/bot';
import { Dice } from '#bots/dice';
import { layoutOf } from '#bots/tresette/core/layout';
import { meanOfRandomPlayouts } from '#bots/tresette/core/random-playouts';
import { LEVELS, LEVELS_BESIDE_A_BOT, type TresettePlayer } from '#bots/tresette/players';
import { solverFor } from '#bots/tresette/solver/solver';
import { randomDeal } from '#training/tresette/deals';
import { reviewDeal } from '#club/advice/review';
import { tresetteRules } from '#engine/games/tresette/rules';
import type { Variant } from '#engine/games/tresette/vocabulary';
import { SCORINGS, type Scoring } from '#engine/vocabulary';
import { duel, withoutSignals } from '../bots/arena';
import { botsInPlace, replayedDeal } from '../bots/in-place';
import { BASELINES } from '#test/bots/tresette/baselines';
import { releasedMaster } from '#test/bots/tresette/released';

/** Tuning used the seeds below 10,000. */
const FIRST_SEED = 1_000_000;

const { values: options } = parseArgs({
  options: {
    quick: { type: 'boolean' },
    only: { type: 'string', multiple: true },
    effort: { type: 'string' },
    deals: { type: 'string' },
    skip: { type: 'string' },
  },
});
const some = (count: number) => (options.quick ? Math.ceil(count / 20) : count);

const PLAYERS = {
  ...LEVELS_BESIDE_A_BOT,
  ...BASELINES,
  'master keeping conventions': LEVELS.master,
  'master without signals': withoutSignals(LEVELS_BESIDE_A_BOT.master),
};
type Player = keyof typeof PLAYERS | 'released master';

/** In most rows the master has a fraction of its effort in the app, which keeps a full run short. */
const SHORT_EFFORT = 15;

async function playerOf(name: Player, effort: number): Promise<TresettePlayer> {
  if (name === 'released master') return releasedMaster();
  if (!name.startsWith('master')) return PLAYERS[name];
  return (view, random) => PLAYERS[name](view, random, Number(options.effort ?? effort));
}

const rows: [name: string, measure: () => string | Promise<string>][] = [];

function strength(
  ours: Player,
  theirs: Player,
  scoring: Scoring,
  { variant = 'partnership' as Variant, deals = 600, effort = SHORT_EFFORT, goal = '' } = {},
) {
  const count = some(Number(options.deals ?? deals));
  const measure = async () => {
    const { margin, error, msPerMove } = duel({
      rules: tresetteRules({ variant, scoring, declarations: false, target: 101 }),
      ours: await playerOf(ours, effort),
      theirs: await playerOf(theirs, effort),
      deals: count,
      firstSeed: FIRST_SEED + Number(options.skip ?? 0),
    });
    const result = `${margin.toFixed(3)} ± ${error.toFixed(3)}, ${count} deals`;
    return `${result}, ${msPerMove.toFixed(1)} ms a move${goal && ` (goal ${goal})`}`;
  };
  rows.push([`${variant}, ${scoring}: ${ours} against ${theirs}`, measure]);
}

async function cpuMs(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

async function spread(count: number, work: (seed: number) => unknown): Promise<string> {
  const times: number[] = [];
  for (let n = 0; n < count; n++) times.push(await cpuMs(() => work(FIRST_SEED + n)));
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.floor(share * count)]!.toFixed(0);
  return `median ${at(0.5)} ms, p95 ${at(0.95)} ms, ${count} deals`;
}

rows.push([
  'speed: random playouts',
  async () => {
    const dice = new Dice(FIRST_SEED);
    const layout = layoutOf('partnership', 'classic');
    const ms = await cpuMs(() => {
      for (let deal = 0; deal < 500; deal++)
        meanOfRandomPlayouts(randomDeal(layout, dice), 0, 10_000, dice);
    });
    return `${(5000 / ms).toFixed(2)} million a second (goal 2)`;
  },
]);

for (const scoring of SCORINGS) {
  const layout = layoutOf('partnership', scoring);
  const solve = (seed: number) => {
    solverFor(layout).forget();
    solverFor(layout).solve(randomDeal(layout, new Dice(seed)), 0);
  };
  rows.push([
    `speed: solve 10 tricks, ${scoring}`,
    async () => `${await spread(some(200), solve)} (goal 30 and 250)`,
  ]);
}

rows.push([
  'speed: review',
  async () => {
    const study = { bots: botsInPlace, onProgress: () => {} };
    const review = (seed: number) => {
      const rules = tresetteRules({ scoring: SCORINGS[seed % 2] });
      return reviewDeal(study, {
        rules,
        deal: replayedDeal(rules, seed, LEVELS.beginner),
        seat: 0,
      });
    };
    return `${await spread(some(40), review)} (goal: median 2000)`;
  },
]);

strength('master', 'released master', 'thirty-four', {
  deals: 1200,
  effort: USUAL_EFFORT,
  goal: '0.25',
});
strength('master', 'greedy', 'thirty-four', { deals: 1200, goal: '3.5' });
strength('master keeping conventions', 'greedy', 'thirty-four', { deals: 200 });
strength('master', 'greedy', 'classic', { deals: 200, goal: '2.9' });
strength('master', 'sampler', 'classic', { deals: 200, goal: '0.6' });
strength('master', 'club', 'thirty-four', { deals: 300, goal: '0.7' });
strength('master', 'master without signals', 'thirty-four', {
  deals: 400,
  goal: 'two errors above 0',
});
strength('club', 'beginner', 'thirty-four', { goal: '0.7' });
strength('beginner', 'greedy', 'thirty-four');
strength('greedy', 'random', 'classic', { goal: 'about 4.10' });
strength('sampler', 'greedy', 'classic', { deals: 300, goal: 'about 2.23' });
for (const variant of ['two-player', 'terziglio', 'chiamata', 'mediatore'] as const) {
  // Chiamata's levels lie about a tenth of a game point apart, which takes more deals to see.
  const deals = variant === 'chiamata' ? 300 : 100;
  strength('master', 'club', 'thirty-four', { variant, deals });
  strength('club', 'beginner', 'thirty-four', { variant, deals });
}

for (const [name, measure] of rows) {
  if (options.only?.some((text) => name.includes(text)) ?? true)
    console.log(`${name}: ${await measure()}`);
}
