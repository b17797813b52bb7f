// How long the master takes over the same cards, in CPU time, with nothing remembered. Seat 0 plays
// as a beginner, so that it parts early, and every other seat is a master, the slowest case.
import { sameCards } from '#club/advice/same-cards';
import { range } from '#engine/lists';
import { studyInPlace } from '#test/bots/in-place';
import { GAMES, playedDeal } from '#test/club/advice/deals';

const DEALS = process.argv.includes('--quick') ? 5 : 21;

for (const [name, rules] of Object.entries(GAMES)) {
  const times = [];
  for (const seed of range(DEALS)) {
    // The replies before the parting are read from the record, so anybody may have made them.
    const table = playedDeal(rules, seed, { own: 'beginner', others: 'beginner' });
    const levels = table.levels.map((level) => level && 'master');
    const started = process.cpuUsage();
    await sameCards(studyInPlace, { ...table, levels });
    const { user, system } = process.cpuUsage(started);
    times.push((user + system) / 1000);
  }
  times.sort((a, b) => a - b);
  const [median, most] = [times[DEALS >> 1], times.at(-1)].map(Math.round);
  console.log(`${name}: median ${median} ms (goal: under 2000), most ${most} ms, ${DEALS} deals`);
}
