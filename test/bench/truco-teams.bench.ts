// Truco for four and for six in duplicate games to 30, and the cost of a move and of advice.
// `--quick` plays a tenth of the games.
import { honestMove } from '#test/bots/truco/baselines';
import { trucoBot } from '#bots/truco/bot';
import { botAt, playMatch, winRate } from '../bots/truco/matches';

/** Tuning used the seeds below 10,000. */
const FIRST_SEED = 1_000_000;
const SHARE = process.argv.includes('--quick') ? 0.1 : 1;

const [master, club, beginner] = [botAt('master'), botAt('club'), botAt('beginner')];

const MATCHES = [
  { name: 'masters against Honest', sides: [master, honestMove], pairs: 400, goal: '80%' },
  { name: 'masters against club', sides: [master, club], pairs: 250, goal: '58%' },
  { name: 'club against beginners', sides: [club, beginner], pairs: 300, goal: '58%' },
  {
    name: 'masters, signs against none',
    sides: [master, master],
    pairs: 150,
    goal: 'above 50%',
    signs: [true, false],
  },
  { name: 'with flor, against Honest', sides: [master, honestMove], pairs: 100, flor: true },
];

const millisecondsSince = (started?) => {
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
};

function timed(name, turns, work) {
  const times = turns.map((turn, seed) => {
    const started = process.cpuUsage();
    work(turn, seed);
    return millisecondsSince(started);
  });
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  console.log(`${name}: mean ${mean.toFixed(2)} ms, most ${Math.max(...times).toFixed(0)} ms`);
}

// Honest's turns come first, so that the slowest move includes a bot's cold start.
const turns = [];
function recordedHonest(view) {
  turns.push({ view, made: honestMove(view) });
  return turns.at(-1).made;
}
playMatch([recordedHonest, recordedHonest], FIRST_SEED, { rules: { players: 6, flor: true } });
console.log(`CPU time over ${turns.length} turns among six`);
timed('A move', turns, ({ view }, seed) => trucoBot.choose({ view, level: 'master', seed }));
timed('A hint', turns, ({ view }, seed) => trucoBot.hint(view, seed));
timed('A verdict', turns, ({ view, made }, seed) => trucoBot.judge(view, made, seed));

console.log('Games won, with the standard error');
for (const { name, sides, pairs, goal, signs, flor = false } of MATCHES) {
  for (const players of [4, 6] as const) {
    const conditions = { rules: { players, flor }, signs };
    const { mean, error } = winRate(sides[0], sides[1], pairs * SHARE, FIRST_SEED, conditions);
    const figure = `${(mean * 100).toFixed(1)}% ± ${(error * 100).toFixed(1)}`;
    const notes = `${pairs * SHARE} pairs${goal ? `, goal ${goal}` : ''}`;
    console.log(`${players}: ${name}`.padEnd(32), figure, ` (${notes})`);
  }
}
console.log(`${(millisecondsSince() / 1000).toFixed(0)} s of CPU time in all`);
