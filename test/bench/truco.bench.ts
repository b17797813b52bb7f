// Truco's levels in duplicate matches to 30, and the cost of a move and of a verdict.
// `--quick` plays a twentieth of the matches.
import { honestMove, randomMove } from '#test/bots/truco/baselines';
import { trucoBot } from '#bots/truco/bot';
import { candidates, drawMove } from '#bots/truco/player';
import { CLUB_STYLE, playInStyle } from '#bots/truco/styles';
import { botAt, playMatch, winRate } from '../bots/truco/matches';

/** Tuning used the seeds below 10,000. */
const FIRST_SEED = 1_000_000;
const PAIRS = process.argv.includes('--quick') ? 25 : 500;

function inStyle(changes) {
  const policy = playInStyle({ ...CLUB_STYLE, ...changes });
  return (view, random) => drawMove(candidates(view, policy), random);
}

const PLAYERS = {
  master: botAt('master'),
  club: botAt('club'),
  beginner: botAt('beginner'),
  Honest: honestMove,
  Random: randomMove,
  // Two habits that the master never met in training.
  Bluffer: inStyle({ bluffs: 0.7 }),
  Doubter: inStyle({
    envido: { ...CLUB_STYLE.envido, accept: 20 },
    truco: { ...CLUB_STYLE.truco, accept: 0.15 },
  }),
};

const MATCHES = [
  ['master', 'Honest', 68],
  ['master', 'Random', 91],
  ['master', 'club', 50],
  ['master', 'beginner'],
  ['master', 'Bluffer'],
  ['master', 'Doubter'],
  ['club', 'beginner', 50],
  ['club', 'Honest'],
  ['club', 'Random'],
  ['beginner', 'Honest'],
  ['beginner', 'Random'],
  ['Honest', 'Random'],
];

console.log(`Matches won, of ${PAIRS} pairs (master against Random: three times as many)`);
for (const [player, opponent, goal] of MATCHES) {
  // That figure lies close to its goal.
  const pairs = player === 'master' && opponent === 'Random' ? 3 * PAIRS : PAIRS;
  const { mean, error } = winRate(PLAYERS[player], PLAYERS[opponent], pairs, FIRST_SEED);
  const figure = `${(mean * 100).toFixed(1)}% ± ${(error * 100).toFixed(1)}`;
  console.log(`${player} against ${opponent}`.padEnd(28), figure, goal ? ` (goal ${goal}%)` : '');
}

function meanMilliseconds(items, work) {
  const started = process.cpuUsage();
  items.forEach(work);
  const { user, system } = process.cpuUsage(started);
  return ((user + system) / 1000 / items.length).toFixed(2);
}

const turns = [];
function recordedBeginner(view, random) {
  turns.push({ view, made: PLAYERS.beginner(view, random) });
  return turns.at(-1).made;
}
for (let match = 0; match < 10; match++) {
  playMatch([recordedBeginner, PLAYERS.master], FIRST_SEED + match);
}
const move = meanMilliseconds(turns, ({ view }, seed) =>
  trucoBot.choose({ view, level: 'master', seed }),
);
const verdict = meanMilliseconds(turns, ({ view, made }, seed) => trucoBot.judge(view, made, seed));
console.log(
  `CPU time over ${turns.length} turns of the beginner: a move ${move} ms, a verdict ${verdict} ms`,
);
