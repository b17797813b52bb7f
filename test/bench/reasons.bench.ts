// How often a hint or a review has nothing to teach. The master's hints are followed, and at each
// choice the beginner's card is reviewed.
//   --quick        a fifth of the deals
//   --only TEXT    the rows whose name holds the text
//   --all          the share of every reason
import { parseArgs } from 'node:util';
import { JOBS } from '#bots/jobs';
import { playOf } from '#engine/games/played';
import { seatCount } from '#engine/games/rules';
import { tresetteRules } from '#engine/games/tresette/rules';
import { seededRandom } from '#engine/random';
import { shuffleDeal } from '#engine/table/deal';
import { rulesFor } from '../bots/perdere/duplicate';

const FIRST_SEED = 1_000_000;
/** These say only that the master chose the card, or that the search liked it less. */
const BARE = /\.(best-on-average|fares-worse)$/;

const { values: options } = parseArgs({
  options: { quick: { type: 'boolean' }, only: { type: 'string' }, all: { type: 'boolean' } },
});

const ROWS = [
  ['partnership, thirty-four', tresetteRules(), 30],
  ['partnership, classic', tresetteRules({ scoring: 'classic' }), 30],
  ['two-player', tresetteRules({ variant: 'two-player' }), 10],
  ['terziglio', tresetteRules({ variant: 'terziglio' }), 10],
  ['chiamata', tresetteRules({ variant: 'chiamata' }), 20],
  ['a perdere', rulesFor(4), 10],
];

function reasonsIn(rules, seed) {
  const game = playOf(rules);
  const [hints, faults] = [[], []];
  let state = game.begin(rules, shuffleDeal(rules, seed % seatCount(rules), seededRandom(seed)));
  for (let seat; (seat = game.seatToAct(state)) !== null;) {
    const view = game.view(state, seat);
    const made = JOBS.chooseMove({ view, level: 'beginner', seed });
    const { move, reason } = JOBS.hint({ view, seed });
    const cards = new Set(view.legalMoves.map(({ card }) => card));
    if (move.kind === 'play' && cards.size > 1) {
      hints.push(reason.key);
      const mistake = made.card !== move.card && JOBS.judge({ view, made, seed }).mistake;
      if (mistake) faults.push(mistake.reason.key);
    }
    state = game.apply(state, move);
  }
  return { hints, faults };
}

function share(keys, isCounted) {
  const part = keys.filter(isCounted).length / keys.length;
  const error = Math.sqrt((part * (1 - part)) / keys.length);
  return `${(100 * part).toFixed(1)}% ± ${(100 * error).toFixed(1)}`;
}

function report(name, keys) {
  process.stdout.write(`${name}: ${share(keys, (key) => BARE.test(key))} of ${keys.length} bare\n`);
  if (!options.all) return;
  const groups = [...Map.groupBy(keys, (key) => key)].sort((a, b) => b[1].length - a[1].length);
  for (const [key] of groups)
    process.stdout.write(`  ${key} ${share(keys, (each) => each === key)}\n`);
}

for (const [name, rules, count] of ROWS) {
  if (!name.includes(options.only ?? '')) continue;
  const length = options.quick ? count / 5 : count;
  const deals = Array.from({ length }, (_, n) => reasonsIn(rules, FIRST_SEED + n));
  report(
    `${name}, hints`,
    deals.flatMap(({ hints }) => hints),
  );
  report(
    `${name}, mistakes`,
    deals.flatMap(({ faults }) => faults),
  );
}
