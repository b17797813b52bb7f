// The bots of a perdere: strength on duplicate deals, and CPU time a move.
//   --quick        a tenth of the deals
//   --only TEXT    the rows whose name holds the text
import { parseArgs } from 'node:util';
import { ducker } from '../bots/perdere/ducker';
import { level, marginOver } from '../bots/perdere/duplicate';

/** Tuning and the tests used the seeds below 10,000. */
const FIRST_SEED = 1_000_000;

const { values: options } = parseArgs({
  options: { quick: { type: 'boolean' }, only: { type: 'string' } },
});

const ROWS = [
  ['master', 'ducker', 4, 200],
  ['club', 'ducker', 4, 200],
  ['beginner', 'ducker', 4, 2000],
  ['master', 'club', 4, 100],
  ['club', 'beginner', 4, 200],
  ['master', 'ducker', 2, 60],
  ['master', 'ducker', 3, 60],
  ['master', 'ducker', 5, 60],
];

const playerNamed = (name) => (name === 'ducker' ? ducker : level(name));

for (const [one, others, sides, count] of ROWS) {
  const name = `${one} among ${others}s, ${sides} sides`;
  if (!name.includes(options.only ?? '')) continue;
  const deals = options.quick ? count / 10 : count;
  let slowest = 0;
  const timed = (view, seed) => {
    const before = process.cpuUsage();
    const move = playerNamed(one)(view, seed);
    const { user, system } = process.cpuUsage(before);
    slowest = Math.max(slowest, (user + system) / 1000);
    return move;
  };
  const { mean, error } = marginOver(timed, playerNamed(others), {
    sides,
    deals,
    firstSeed: FIRST_SEED,
  });
  process.stdout.write(
    `${name}: ${mean.toFixed(2)} ± ${error.toFixed(2)} points a deal fewer, over ${deals} deals ` +
      `from each side; slowest move ${slowest.toFixed(0)} ms\n`,
  );
}
