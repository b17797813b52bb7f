// What kind of tournament a seed stands for: every format, game and match length in turn.
import { usualRules } from '#club/games/rules';
import { DEFINITIONS } from '#engine/games/list';
import { rulesSchema, seatingOf } from '#engine/games/rules';
import { pickOne, shuffled, type Random } from '#engine/random';
import { defaultStandingsRules } from '#engine/tournament/defaults';
import { groupPlaces, usualLayout } from '#engine/tournament/layout';
import { singleStage } from '#engine/tournament/vocabulary';

/** Between them they have what no built-in game has. Their ids follow from their order. */
export const OWN_GAMES = [
  { name: 'Low', sides: 2, sideSize: 1, share: null, negative: true, wins: 'lower', ends: 'deals' },
  {
    name: 'Trio',
    sides: 3,
    sideSize: 2,
    share: 20,
    negative: false,
    wins: 'higher',
    ends: 'target',
  },
].map((game) => ({ ...game, target: 50, deals: 3 }));

export function everyGame(club) {
  const kinds = [...DEFINITIONS.flatMap((game) => game.kinds), 'own-1', 'own-2'];
  const usual = kinds.flatMap((kind) =>
    [2, 3, 4, 5].map((sides) => usualRules(club, { kind, sides })),
  );
  const classic = rulesSchema.parse({ game: 'tresette', scoring: 'classic' });
  return [...new Map([...usual, classic].map((rules) => [JSON.stringify(rules), rules])).values()];
}

const coin = (random) => random.below(2) === 0;
const knockout = (random) => ({ kind: 'knockout', thirdPlace: coin(random) });
const swiss = (size) => ({ kind: 'swiss', rounds: Math.min(3, size - 1) });
const roundRobin = (cycles, groups = 1) => ({ kind: 'round-robin', cycles, groups });
const thenKnockout = (format, size, random) => [
  { format, qualifiers: 2 + random.below(Math.min(size - 1, 4)) },
  ...singleStage(knockout(random)),
];
const twoSides = ({ sides }) => sides === 2;

/** `sizes` are of the field or, where the game sets the least, of those beyond it. */
const USUAL_FORMATS = [
  { name: 'round robin', sizes: [2, 5], plan: () => singleStage(roundRobin(1)) },
  { name: 'double round robin', sizes: [2, 4], plan: () => singleStage(roundRobin(2)) },
  { name: 'league', sizes: [2, 5], kind: 'league', plan: () => singleStage(roundRobin(1)) },
  { name: 'Swiss', sizes: [2, 7], plan: (size) => singleStage(swiss(size)) },
  { name: 'Danish', sizes: [2, 7], plan: () => singleStage({ kind: 'danish', rounds: 3 }) },
  { name: 'knockout', sizes: [2, 9], plan: (_, random) => singleStage(knockout(random)) },
  {
    name: 'double elimination',
    sizes: [2, 6],
    plan: (_, random) => singleStage({ kind: 'double-elimination', secondFinal: coin(random) }),
  },
  {
    name: 'groups, then knockout',
    sizes: [4, 7],
    plan: (size, random) => thenKnockout(roundRobin(1, Math.max(2, size >> 2)), size, random),
  },
  {
    name: 'Swiss, then knockout',
    sizes: [3, 6],
    plan: (size, random) => thenKnockout({ ...swiss(size), rounds: 2 }, size, random),
  },
  {
    name: 'drawn partners',
    sizes: [4, 9],
    fits: ({ sides, sideSizes }) => sides === 2 && sideSizes.includes(2),
    entrantSize: 1,
    plan: () => singleStage({ kind: 'drawn-partners', rounds: 3 }),
  },
  {
    name: 'tables of three to five',
    sizes: [5, 10],
    fits: ({ sides }) => sides > 2,
    plan: () => singleStage({ kind: 'tables', rounds: 3 }),
  },
];

const mitchell = (size) => {
  const tables = Math.ceil(size / 2);
  return { kind: 'mitchell', rounds: Math.max(1, Math.min(3, tables - 1 + (tables % 2))) };
};
const danish = (rounds) => ({ kind: 'danish', rounds });
const playOffs = (random) => ({ kind: 'play-offs', size: pickOne([2, 4, 4, 8], random) });
const byTables = (sides, random) => ({
  kind: 'table-knockout',
  advance: 1 + random.below(sides >> 1),
});
const stage = (format, qualifiers = null, carried = false) => ({ format, qualifiers, carried });

/** The best places in any order, with the byes where seeding would put them. */
function laidOut(groups, size, count, survivors, random) {
  const places = groupPlaces(groups, size).slice(0, count);
  const order = shuffled(places, random);
  const layout = usualLayout(places, survivors).map((slot) => slot && order.pop());
  return { kind: 'knockout', thirdPlace: false, survivors, layout };
}

const CHAINED_FORMATS = [
  { name: 'Mitchell', sizes: [3, 9], plan: (size) => singleStage(mitchell(size)) },
  {
    name: 'Mitchell, then Danish',
    sizes: [3, 8],
    plan: (size) => [
      stage({ ...mitchell(size), rounds: size > 4 ? 2 : 1 }),
      stage(danish(2), null, true),
    ],
  },
  {
    name: 'Swiss, then a table of the best',
    sizes: [4, 7],
    plan: (size, random) => [
      stage({ kind: 'swiss', rounds: 2 }, pickOne([3, 4, null], random)),
      stage(pickOne([roundRobin(1), danish(1), mitchell(3)], random), null, coin(random)),
    ],
  },
  {
    name: 'knockout with a consolation',
    sizes: [6, 8],
    plan: (_, random) => singleStage({ ...knockout(random), consolation: true }),
  },
  { name: 'play-offs', sizes: [2, 9], plan: (_, random) => singleStage(playOffs(random)) },
  {
    name: 'groups, then play-offs',
    sizes: [4, 7],
    plan: (_, random) => [
      stage(roundRobin(1, 2), pickOne([4, null], random)),
      stage(playOffs(random)),
    ],
  },
  {
    name: 'groups, then a bracket laid out by hand',
    sizes: [4, 7],
    plan(size, random) {
      const [groups, count] = [roundRobin(1, 2), 3 + random.below(size - 2)];
      return [stage(groups, count), stage(laidOut(groups, size, count, 1, random))];
    },
  },
  {
    name: 'groups, a bracket down to three, and a last table',
    sizes: [6, 7],
    plan(size, random) {
      const [groups, count] = [roundRobin(1, size >> 1), 4 + random.below(3)];
      const seeded = { kind: 'knockout', thirdPlace: false, survivors: 3 };
      const bracket = coin(random) ? seeded : laidOut(groups, size, count, 3, random);
      return [stage(groups, count), stage(bracket), stage(roundRobin(1))];
    },
  },
  {
    name: 'drawn partners, carried on',
    sizes: [4, 7],
    fits: ({ sides, sideSizes }) => sides === 2 && sideSizes.includes(2),
    entrantSize: 1,
    plan: () => [2, 1].map((rounds) => stage({ kind: 'drawn-partners', rounds }, null, true)),
  },
  {
    name: 'knockout by tables',
    sizes: [5, 14],
    fits: ({ sides }) => sides > 2,
    plan: (_, random, sides) => singleStage(byTables(sides, random)),
  },
  {
    name: 'tables, then a knockout by tables',
    sizes: [6, 10],
    fits: ({ sides }) => sides > 2,
    plan: (size, random, sides) => [
      stage({ kind: 'tables', rounds: 1 }, sides + random.below(size - sides)),
      stage(byTables(sides, random)),
    ],
  },
];

/** Each has seeds of its own, so that adding to one leaves the other's evenings as they are. */
export const FAMILIES = { usual: USUAL_FORMATS, chained: CHAINED_FORMATS };
export type Family = keyof typeof FAMILIES;

const LENGTHS = [
  { kind: 'one-game' },
  { kind: 'best-of-three', deciderTarget: null },
  { kind: 'best-of-three', deciderTarget: 11 },
  { kind: 'two-games' },
  { kind: 'fixed-deals', deals: 4 },
];

const POINTS = [
  { win: 2, draw: 1, loss: 0 },
  { win: 3, draw: 1, loss: 0 },
  { win: 3, draw: 2, loss: 1 },
];

export function formatFor(family: Family, seed: number) {
  return FAMILIES[family][seed % FAMILIES[family].length];
}

export function settingsFor(
  family: Family,
  seed: number,
  games,
  random: Random,
  fieldSize?: number,
) {
  const {
    sizes,
    plan: planFor,
    fits = twoSides,
    kind = 'evening',
    ...format
  } = formatFor(family, seed);
  const { length: formats } = FAMILIES[family];
  const turn = Math.floor(seed / formats);
  const fitting = games.filter((rules) => fits(seatingOf(rules)));
  // Each format takes its games in turn, and starts at another.
  const rules = fitting[(turn + 2 * (seed % formats)) % fitting.length];
  const { sides, sideSizes } = seatingOf(rules);
  const size = fieldSize ?? sizes[0] + random.below(sizes[1] - sizes[0] + 1);
  const plan = planFor(size, random, sides);
  const usual = defaultStandingsRules(plan[0].format, sides);
  const tiebreaks = pickOne([usual.tiebreaks, [], [...usual.tiebreaks, 'lot'], ['wins']], random);

  const settings = {
    name: 'Any evening',
    kind,
    // A league's first round is overdue on the test club's day.
    date: kind === 'league' ? '2027-01-08' : '2027-01-15',
    rules,
    length: pickOne(LENGTHS, random),
    entrantSize: format.entrantSize ?? pickOne(sideSizes, random),
    standingsRules: { ...usual, points: pickOne(POINTS, random), tiebreaks },
    tableCount: pickOne([null, null, 1, 2, 3], random),
    feeCents: pickOne([0, 500], random),
    seeded: coin(random),
  };
  return { settings, plan, size };
}
