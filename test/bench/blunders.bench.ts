// What a person would see Tresette's bots do wrong.
//   --quick        a twentieth of the deals
//   --only TEXT    the rows whose name holds the text; it may be repeated
import { parseArgs } from 'node:util';
import { LEVELS } from '#bots/tresette/players';
import { tresetteRules } from '#engine/games/tresette/rules';
import { range } from '#engine/lists';
import { BOT_LEVELS, SCORINGS } from '#engine/vocabulary';
import { auctions, dealt, playDeal } from '../bots/arena';
import { dominatedMoves, ENDGAME_RULES } from '../bots/endgames';
import { counted, noDepartures } from '../bots/tresette/departures';

const FIRST_SEED = 1_000_000;

const { values: options } = parseArgs({
  options: { quick: { type: 'boolean' }, only: { type: 'string', multiple: true } },
});
const seeds = (count) => range(options.quick ? count / 20 : count).map((n) => FIRST_SEED + n);

function row(name, measure) {
  if (options.only?.some((text) => name.includes(text)) ?? true)
    console.log(`${name}: ${measure()}`);
}

/** Club players stand in for the person and the opponents. Only `classic` has the napoletana. */
for (const level of BOT_LEVELS) {
  row(`conventions, ${level}`, () => {
    const tally = noDepartures();
    const partner = counted(LEVELS[level], tally);
    for (const seed of seeds(1000)) {
      const rules = tresetteRules({ scoring: seed % 3 === 0 ? 'thirty-four' : 'classic' });
      playDeal(dealt(rules, seed), (seat) => (seat === 2 ? partner : LEVELS.club), seed);
    }
    return Object.entries(tally)
      .map(([name, { chances, departures }]) => {
        const share = ((100 * departures) / chances).toFixed(1);
        return `\n  ${name}: ${departures} of ${chances}, ${share}% (goal under 5%)`;
      })
      .join('');
  });
}

for (const [name, rules] of Object.entries(ENDGAME_RULES)) {
  row(`dominated cards, ${name}`, () => {
    const found = dominatedMoves(rules, seeds(100), { tricks: 3, mostDeals: 210 });
    const chances = `${found.withDominatedCard} of ${found.positions} positions had one`;
    return `${chances}, played ${found.faults.length} times ${JSON.stringify(found.faults)}`;
  });
}

for (const scoring of SCORINGS) {
  row(`auctions of five club players, ${scoring}`, () => {
    const groups = Object.groupBy(
      auctions(LEVELS.club, scoring, seeds(1000)),
      (bid) => bid ?? 'passed out',
    );
    return Object.entries(groups)
      .map(([bid, deals]) => `${bid}: ${deals.length}`)
      .join(', ');
  });
}
