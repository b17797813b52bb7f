// `npm run tune:truco` sets the team master's habits again, byte for byte. Each habit in turn is tried
// higher and lower on the same hands, and changed only where that wins clearly more.
import fs from 'node:fs';
import { trucoPlay } from '#engine/games/truco/play';
import { trucoRules } from '#engine/games/truco/rules';
import { sideOf } from '#engine/games/truco/sides';
import type { TrucoState } from '#engine/games/truco/state';
import { mean, range, sum } from '#engine/lists';
import { seededRandom } from '#engine/random';
import { shuffleDeal } from '#engine/table/deal';
import { Facts } from '#bots/truco/facts';
import { diceFor, movesOf } from '#bots/truco/levels';
import { EVEN_ODDS } from '#bots/truco/model/match-odds';
import { drawMove } from '#bots/truco/player';
import type { Habits } from '#bots/truco/table/habits';

const plan = { seed: 1, hands: 1500 };

/** Where each habit starts, and how far it is moved. */
const TRIALS: Record<keyof Habits, readonly [number, number]> = {
  bluffs: [0.6, 0.3],
  backsLargeStake: [0.85, 0.08],
  hasteFirstTrick: [0.3, 0.15],
  hasteSecondTrick: [0.25, 0.15],
  hasteRaise: [0.2, 0.15],
  hasteCount: [0.05, 0.1],
  respectTruco: [0.35, 0.1],
  respectCount: [0.25, 0.1],
  respectLarge: [0.45, 0.1],
};
const NAMES = Object.keys(TRIALS) as (keyof Habits)[];
const START = Object.fromEntries(NAMES.map((name) => [name, TRIALS[name][0]])) as unknown as Habits;
const STANDARD_ERRORS = 2;
const WIDEST_GAP = 8;

function opening(hand: number): TrucoState {
  const random = seededRandom(plan.seed, hand);
  const rules = trucoRules({ players: hand % 3 === 0 ? 6 : 4 });
  const lower = random.below(rules.target - 1);
  const totals = range(2).map(() => Math.min(lower + random.below(WIDEST_GAP), rules.target - 1));
  let state = trucoPlay.begin(
    rules,
    shuffleDeal(rules, random.below(rules.players), random),
    totals,
  );
  for (const seat of state.seats) {
    for (const sign of trucoPlay.teams!.signsToGive(trucoPlay.view(state, seat))) {
      state = trucoPlay.apply(state, sign, seat);
    }
  }
  return state;
}

/** Side 0's chance of the game after a hand against club players, or against masters as they started. */
function resultOf(first: TrucoState, hand: number, habits: Habits): number {
  const opponents = hand % 2 === 0 ? 'master' : 'club';
  let state = first;
  for (let seat; (seat = trucoPlay.seatToAct(state)) !== null;) {
    const view = trucoPlay.view(state, seat);
    const random = diceFor(view, hand);
    const isOurs = sideOf(seat) === 0;
    const moves = movesOf(
      new Facts(view),
      isOurs ? 'master' : opponents,
      random,
      isOurs ? habits : START,
    );
    state = trucoPlay.apply(state, drawMove(moves, random));
  }
  const [ours, theirs] = state.score.total.map((total) => state.rules.target - total);
  return EVEN_ODDS(ours!, theirs!, sideOf(state.mano) !== 0);
}

const openings = range(plan.hands).map(opening);
const resultsOf = (habits: Habits): number[] =>
  openings.map((state, hand) => resultOf(state, hand, habits));

let habits = START;
let results = resultsOf(habits);
for (const name of NAMES) {
  const [start, step] = TRIALS[name];
  for (const value of [start + step, start - step].map((each) => Number(each.toFixed(2)))) {
    const trial = { ...habits, [name]: value };
    const tried = resultsOf(trial);
    const gains = tried.map((result, hand) => 100 * (result - results[hand]!));
    const gain = mean(gains);
    const error = Math.sqrt(sum(gains.map((each) => (each - gain) ** 2))) / plan.hands;
    process.stdout.write(
      `${name} ${value}: ${gain.toFixed(3)} ± ${error.toFixed(3)} hundredths of a game a hand\n`,
    );
    if (gain <= STANDARD_ERRORS * error) continue;
    [habits, results] = [trial, tried];
    break;
  }
}
fs.writeFileSync(
  'electron/bots/truco/table/tuned-habits.json',
  `${JSON.stringify({ plan, habits }, null, 2)}\n`,
);
process.stdout.write(`Tuned in ${Math.round(process.cpuUsage().user / 1e6)} s of CPU time\n`);
