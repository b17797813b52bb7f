// What kind of tournament a seed stands for: every format, game and match length in turn.
import { usualRules } from '#club/games/rules';
import { DEFINITIONS } from '#engine/games/list';
import { rulesSchema, seatingOf } from '#engine/games/rules';
import { pickOne, type Random } from '#engine/random';
import { defaultStandingsRules } from '#engine/tournament/defaults';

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

const only = (format) => [{ format, qualifiers: null }];
const coin = (random) => random.below(2) === 0;
const knockout = (random) => ({ kind: 'knockout', thirdPlace: coin(random) });
const swiss = (size) => ({ kind: 'swiss', rounds: Math.min(3, size - 1) });
const roundRobin = (cycles, groups = 1) => ({ kind: 'round-robin', cycles, groups });
const thenKnockout = (format, size, random) => [
  { format, qualifiers: 2 + random.below(Math.min(size - 1, 4)) },
  ...only(knockout(random)),
];
const twoSides = ({ sides }) => sides === 2;

/** `sizes` are of the field or, where the game sets the least, of those beyond it. */
export const FORMATS = [
  { name: 'round robin', sizes: [2, 5], plan: () => only(roundRobin(1)) },
  { name: 'double round robin', sizes: [2, 4], plan: () => only(roundRobin(2)) },
  { name: 'league', sizes: [2, 5], kind: 'league', plan: () => only(roundRobin(1)) },
  { name: 'Swiss', sizes: [2, 7], plan: (size) => only(swiss(size)) },
  { name: 'Danish', sizes: [2, 7], plan: () => only({ kind: 'danish', rounds: 3 }) },
  { name: 'knockout', sizes: [2, 9], plan: (_, random) => only(knockout(random)) },
  {
    name: 'double elimination',
    sizes: [2, 6],
    plan: (_, random) => only({ kind: 'double-elimination', secondFinal: coin(random) }),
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
    plan: () => only({ kind: 'drawn-partners', rounds: 3 }),
  },
  {
    name: 'tables of three to five',
    sizes: [5, 10],
    fits: ({ sides }) => sides > 2,
    plan: () => only({ kind: 'tables', rounds: 3 }),
  },
];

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

export function formatFor(seed: number) {
  return FORMATS[seed % FORMATS.length];
}

export function settingsFor(seed: number, games, random: Random, fieldSize?: number) {
  const { sizes, plan: planFor, fits = twoSides, kind = 'evening', ...format } = formatFor(seed);
  const turn = Math.floor(seed / FORMATS.length);
  const fitting = games.filter((rules) => fits(seatingOf(rules)));
  // Each format takes its games in turn, and starts at another.
  const rules = fitting[(turn + 2 * (seed % FORMATS.length)) % fitting.length];
  const { sides, sideSizes } = seatingOf(rules);
  const size = fieldSize ?? sizes[0] + random.below(sizes[1] - sizes[0] + 1);
  const plan = planFor(size, random);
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
