import { describe, expect, test } from 'vitest';
import { Dice } from '#bots/dice';
import { tresetteBot } from '#bots/tresette/bot';
import { LEVELS } from '#bots/tresette/players';
import { suitOf } from '#engine/cards/card';
import { sideCount } from '#engine/games/rules';
import { tresettePlay } from '#engine/games/tresette/play';
import { tresetteRules } from '#engine/games/tresette/rules';
import { VARIANTS, type TresetteRules } from '#engine/games/tresette/vocabulary';
import { BOT_LEVELS, SCORINGS } from '#engine/vocabulary';
import { dealt, duel, playDeal } from '../arena';
import { position } from './positions';
import { BASELINES } from './baselines';

const RULE_SETS: Partial<TresetteRules>[] = [
  ...VARIANTS.flatMap((variant) => SCORINGS.map((scoring) => ({ variant, scoring }))),
  { variant: 'two-player', showDraws: false, scoring: 'classic' },
  { variant: 'terziglio', showAside: true, credit: 'higher' },
];
const PLAYERS = [
  LEVELS.master,
  BASELINES.random,
  LEVELS.club,
  LEVELS.beginner,
  BASELINES.greedy,
  BASELINES.sampler,
];

test.each(RULE_SETS)('every player makes only legal moves under %o', (choices) => {
  for (let seed = 0; seed < PLAYERS.length; seed += sideCount(tresetteRules(choices))) {
    const playerAt = (seat: number) => PLAYERS[(seat + seed) % PLAYERS.length]!;
    const states = playDeal(dealt(tresetteRules(choices), seed), playerAt, seed, 1);
    expect(states.at(-1)!.phase).toBe('over');
  }
});

const HANDS = [
  '2d 1d 7d 5d 4d 6c 5c 4s 5s 4b',
  '6d 3c 2c 7c 4c 6s 7s 8s 5b 6b',
  '3d 8d 1c 8c 9s 10s 1s 7b 8b 9b',
];

describe.each(BOT_LEVELS)('the %s', (level) => {
  const moveIn = (view, seed = 1) =>
    tresettePlay.formatMove(tresetteBot.choose({ view, level, seed, effort: 10 }));

  test('plays the same when the cards hidden from it lie otherwise, whatever it did before', () => {
    const moves = ['play 5d knock', 'play 6d', 'play 3d', 'play 9d'];
    const rearranged = [
      HANDS[0]!.replace('4s 5s', '3c 2c'),
      HANDS[1]!.replace('3c 2c', '4s 5s'),
      HANDS[2]!,
    ];
    const seeds = [1, 2, 3];
    const first = seeds.map((seed) => moveIn(position(HANDS, moves), seed));
    const again = seeds.toReversed().map((seed) => moveIn(position(rearranged, moves), seed));
    expect(again.toReversed()).toEqual(first);
  });

  test('answers a knock with its best card', () => {
    expect(moveIn(position(HANDS, ['play 5d knock', 'play 6d']))).toBe('play 3d');
  });

  test('signals truly, and declares what it holds', () => {
    const states = playDeal(
      dealt(tresetteRules({ scoring: 'classic' }), 1),
      () => LEVELS[level],
      1,
      1,
    );
    const leads = states.filter(
      ({ trick, hands }) => trick.length === 1 && hands[trick[0]!.seat]!.length > 0,
    );
    for (const {
      trick: [lead],
      hands,
    } of leads) {
      const hasMore = hands[lead!.seat]!.some((card) => suitOf(card) === suitOf(lead!.card));
      expect(hasMore ? ['knock', 'slide'] : ['fly']).toContain(lead!.signal);
    }
    expect(leads).toHaveLength(9);
    const threeThrees = [
      '3d 3c 3s 4d 5d 6d 7d 8d 9d 10d',
      '1c 2c 4c 5c 6c 7c 8c 9c 10c 1d',
      '1s 2s 4s 5s 6s 7s 8s 9s 10s 2d',
    ];
    expect(moveIn(position(threeThrees, [], { declarations: true }))).toBe('declare 3');
  });
});

test.each([
  ['cashes its richest master', '3d 2d 1d 4c 5c 6c 4s 5s 6s 4b', 'play 1d'],
  ['leads the cheapest of its longest suit', '2d 1d 7d 5d 4d 6c 5c 4s 5s 4b', 'play 4d'],
])('Greedy %s', (_, hand, move) => {
  const others = ['7c 8c 9c 10c 1c 2c 3c 8d 9d 10d', '7s 8s 9s 10s 1s 2s 3s 5b 6b 7b'];
  const view = position([hand, ...others], []);
  expect(tresettePlay.formatMove(BASELINES.greedy(view, new Dice(1), 100))).toBe(move);
});

test('Greedy beats Random by its known margin, and the master beats Greedy', () => {
  const rules = tresetteRules({ declarations: false, target: 101 });
  const known = duel({
    rules,
    ours: BASELINES.greedy,
    theirs: BASELINES.random,
    deals: 80,
    firstSeed: 1,
  });
  expect(Math.abs(known.margin - 4.25)).toBeLessThan(3 * known.error);
  const master = duel({
    rules,
    ours: LEVELS.master,
    theirs: BASELINES.greedy,
    deals: 10,
    firstSeed: 1,
    effort: 1,
  });
  expect(master.margin).toBeGreaterThan(1);
});
