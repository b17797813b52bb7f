// What a person would see Tresette's bots do wrong.
//   --quick        a twentieth of the deals
//   --only TEXT    the rows whose name holds the text; it may be repeated
//   --deals N      so many deals in every row
//   --skip N       begins N deals later
import { parseArgs } from 'node:util';
import { LEVELS } from '#bots/tresette/players';
import { cardOf, SUITS } from '#engine/cards/card';
import { tresetteRules } from '#engine/games/tresette/rules';
import { range } from '#engine/lists';
import { BOT_LEVELS, SCORINGS } from '#engine/vocabulary';
import { auctions, dealt, playDeal } from '../bots/arena';
import { dominatedMoves, ENDGAME_RULES } from '../bots/endgames';
import { counted, noDepartures } from '../bots/tresette/departures';

const FIRST_SEED = 1_000_000;
const EFFORT = 15;

const { values: options } = parseArgs({
  options: {
    quick: { type: 'boolean' },
    only: { type: 'string', multiple: true },
    deals: { type: 'string' },
    skip: { type: 'string' },
  },
});
const seeds = (count) =>
  range(Number(options.deals ?? (options.quick ? count / 20 : count))).map(
    (n) => FIRST_SEED + Number(options.skip ?? 0) + n,
  );

function row(name, measure) {
  if (options.only?.some((text) => name.includes(text)) ?? true)
    console.log(`${name}: ${measure()}`);
}

const hasNapoletana = (hand) =>
  SUITS.some((suit) => [1, 2, 3].every((face) => hand.includes(cardOf(suit, face))));

// Club players stand in for the others. A napoletana is rare, so the person sits where there is one.
for (const level of BOT_LEVELS) {
  row(`conventions, ${level}`, () => {
    const tally = noDepartures();
    const partner = counted(LEVELS[level], tally);
    for (const seed of seeds(1000)) {
      const rules = tresetteRules({ scoring: seed % 3 === 0 ? 'thirty-four' : 'classic' });
      const opening = dealt(rules, seed);
      const person = Math.max(0, opening.hands.findIndex(hasNapoletana));
      playDeal(opening, (seat) => (seat === (person ^ 2) ? partner : LEVELS.club), seed, EFFORT);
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
    return `${chances}, played ${found.faults.length} times ${found.faults.map((each) => JSON.stringify(each)).join(' ')}`;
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
