// Random deals a second through the public interface: shuffle, begin, legal moves, apply, result.
import { playOf } from '#engine/games/played';
import { tresetteRules } from '#engine/games/tresette/rules';
import { VARIANTS } from '#engine/games/tresette/vocabulary';
import { trucoRules } from '#engine/games/truco/rules';
import { pickOne, seededRandom } from '#engine/random';
import { shuffleDeal } from '#engine/table/deal';

const GOAL = 20_000;
const DEALS = 20_000;
const RUNS = 5;

function dealsPerSecond(rules, seed) {
  const game = playOf(rules);
  const random = seededRandom(seed);
  const started = process.cpuUsage();
  let credited = 0;
  for (let count = 0; count < DEALS; count++) {
    let state = game.begin(rules, shuffleDeal(rules, 0, random));
    while (game.seatToAct(state) !== null) {
      state = game.apply(state, pickOne(game.legalMoves(state), random));
    }
    credited += Math.abs(game.result(state).total[0]);
  }
  const { user, system } = process.cpuUsage(started);
  if (credited === 0) throw new Error('No deal was scored');
  return Math.round(DEALS / ((user + system) / 1e6));
}

const games = [
  ...VARIANTS.map((variant) => [variant, tresetteRules({ variant })]),
  ['truco', trucoRules()],
];
console.log(`Deals a second of CPU time, median of ${RUNS} runs of ${DEALS} (goal: ${GOAL})`);
for (const [name, rules] of games) {
  const runs = Array.from({ length: RUNS }, (_, seed) => dealsPerSecond(rules, seed));
  const median = runs.sort((a, b) => a - b)[Math.floor(RUNS / 2)];
  console.log(
    `${name.padEnd(12)} ${String(median).padStart(7)}${median < GOAL ? '  TOO SLOW' : ''}`,
  );
  if (median < GOAL) process.exitCode = 1;
}
