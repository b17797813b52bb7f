import { describe, expect, test } from 'vitest';
import { tresetteBot } from '#bots/tresette/bot';
import { LEVELS } from '#bots/tresette/players';
import { tresettePlay } from '#engine/games/tresette/play';
import { tresetteRules } from '#engine/games/tresette/rules';
import { range } from '#engine/lists';
import { BOT_LEVELS, SCORINGS } from '#engine/vocabulary';
import { auctions, dealt, playDeal } from '../arena';
import { counted, noDepartures } from './departures';
import { position } from './positions';
import { sampleView } from './samples';

describe.each(BOT_LEVELS)('the %s', (level) => {
  const moveIn = (view, seed = 0, effort = 10) =>
    tresettePlay.formatMove(tresetteBot.choose({ view, level, seed, effort }));

  test.each([
    ['club-ducks-ace-last-hand', /^play 3c$/],
    ['keeps-ace-from-partner', /^play 1s$/],
    ['club-leads-unprotected-ace', /^play (?!1c)/],
    ['ignores-napoletana', /^play \d+c /],
    ['knock-in-dead-suit', /^play \w+ (slide|fly)$/],
  ])('finds the right move in %s', (name, right) => {
    for (const seed of range(3)) expect(moveIn(sampleView(name), seed, 100)).toMatch(right);
  });

  const HANDS = [
    '4d 3c 2c 1c 4c 5c 4s 5s 6s 4b',
    '5d 6d 6c 7c 7s 8s 5b 6b 7b 8b',
    '7d 8d 8c 9c 9s 10s 1s 9b 10b 1b',
  ];

  test('takes a sure trick with the ace rather than with its equals', () => {
    const moves = ['play 4d', 'play 5d', 'play 7d', 'play 9d', 'play 10c'];
    expect(moveIn(position(HANDS, moves))).not.toMatch(/[23]c/);
  });

  test('takes the trick that lets it claim', () => {
    const view = position(HANDS, [], { claims: true }, [59, 60]);
    expect(moveIn(view)).toMatch(/^play 1c/);
  });

  test('keeps the conventions', () => {
    const tally = noDepartures();
    const player = counted(LEVELS[level], tally);
    for (const seed of range(12)) {
      playDeal(dealt(tresetteRules({ scoring: SCORINGS[seed % 2] }), seed), () => player, seed, 5);
    }
    const total = (part) => Object.values(tally).reduce((all, each) => all + each[part], 0);
    expect(total('chances')).toBeGreaterThan(40);
    expect(total('departures') / total('chances')).toBeLessThan(0.05);
  });
});

test.each(['beginner', 'club'])('the %s plays alike whatever its seed', (level) => {
  const playedWith = (seed) =>
    playDeal(dealt(tresetteRules({}), 7), () => LEVELS[level], seed).at(-1).tricks;
  expect(playedWith(1)).toEqual(playedWith(2));
});

test.each(SCORINGS)(
  'five club players seldom pass a deal out, and their bids vary: %s',
  (scoring) => {
    const bids = auctions(LEVELS.club, scoring, range(200));
    expect(bids.filter((bid) => bid === null).length).toBeLessThanOrEqual(20);
    const commonest = Math.max(...bids.map((bid) => bids.filter((each) => each === bid).length));
    expect(commonest).toBeLessThan(150);
  },
);

describe.each(['beginner', 'club'])('the %s', (level) => {
  const HANDS = [
    '3s 5s 6s 7s 4d 6d 7d 4c 1b 7b',
    '8s 9s 8d 9d 5c 6c 4b 5b 6b 3b',
    '1d 10d 5d 8c 9c 2s 4s 10b 8b 9b',
  ];
  const moveAfter = (moves, hands = HANDS) =>
    tresettePlay.formatMove(tresetteBot.choose({ view: position(hands, moves), level, seed: 0 }));

  test('keeps its 2 off partner’s 3', () => {
    expect(moveAfter(['play 3s knock', 'play 8s'])).toBe('play 4s');
  });

  test('when last, wins with an ace that would be left bare', () => {
    expect(moveAfter(['play 5s', 'play 8s', 'play 4s'])).toBe('play 1s');
  });

  test('when last, spends no 3 where a lower card wins', () => {
    expect(
      moveAfter(['play 4c', 'play 5c', 'play 8c'], HANDS.with(1, HANDS[1].replace('6c', '1c'))),
    ).toBe('play 10c');
  });

  test('does not lead the guard of its ace', () => {
    const hands = [
      '1d 4d 1c 4c 1s 4s 4b 5b 9b 10b',
      '5d 6d 7d 8d 5c 6c 7c 8c 5s 6s',
      '9d 10d 9c 10c 7s 8s 9s 6b 7b 8b',
    ];
    expect(moveAfter([], hands)).toMatch(/^play \d+b/);
  });
});
