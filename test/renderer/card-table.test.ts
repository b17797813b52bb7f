import { describe, expect, test } from 'vitest';
import { formatCard, parseCard } from '#engine/cards/card';
import { isPlaceholder } from '#club/exchange/importing/friendlies';
import { botName } from '#engine/table/vocabulary';
import { alternatingColours } from '@/cards/suit-order';
import { forcedMove } from '@/play/offered-moves';
import { PORTRAITS } from '@/play/cast/portraits';
import { whoIsSeated } from '@/play/seating';
import { samplesOf } from '@/play/sound/samples';

test.each([
  ['3d 4d 2c 7s 1b', '3d 4d 7s 2c 1b'],
  ['3d 2c 1b 5b', '3d 1b 5b 2c'],
  ['2c 7s 1b', '7s 2c 1b'],
  ['3d 2c', '3d 2c'],
  ['1b', '1b'],
])('with French suits %s is laid out as %s', (hand, laidOut) => {
  const cards = hand.split(' ').map((text) => parseCard(text, 'tresette'));
  const written = alternatingColours(cards).map((card) => formatCard(card, 'tresette'));
  expect(written.join(' ')).toBe(laidOut);
});

test.each([
  [['play 3d'], 'play 3d'],
  [['play 3d', 'play 3d knock', 'play 3d fly'], 'play 3d'],
  [['play 3d', 'play 4d'], undefined],
  [['play 3d', 'claim'], undefined],
  [['silent'], undefined],
])('of %j the forced card is %s', (texts, forced) => {
  const offers = texts.map((text) => {
    const [kind, card, signal] = text.split(' ');
    return { text, move: { kind, card, signal } };
  });
  expect(forcedMove({ scene: { offers } })).toBe(forced);
});

describe('a name typed for a seat', () => {
  const people = [
    { id: 1, name: 'Anna Rossi', nickname: null },
    { id: 2, name: 'Mario Neri', nickname: 'Baffo' },
    { id: 3, name: 'Mario Neri', nickname: null },
  ];
  const typed = (name, personId = null) => ({ name, personId, bot: null });

  test.each([
    [[typed(' rossi  anna ')], [1]],
    [[typed('Anna')], ['guest']],
    [
      [typed('  '), typed(null)],
      ['unnamed', 'unnamed'],
    ],
    [[typed('Mario Neri')], ['namesakes']],
    [
      [typed('Mario Neri', 3), typed('Mario Neri', 2)],
      [3, 2],
    ],
    [
      [typed('Ugo'), typed('UGO')],
      ['guest', 'twice'],
    ],
    [
      [typed('Anna Rossi', 1), typed('Rossi Anna')],
      [1, 'twice'],
    ],
    [[typed('Deleted since', 9)], ['guest']],
    [
      [{ ...typed('Ugo'), bot: 'club' }, typed('Ugo')],
      ['unnamed', 'guest'],
    ],
  ])('%j seats %j', (sitters, expected) => {
    expect(whoIsSeated(sitters, people).map((who) => who.person?.id ?? who.kind)).toEqual(expected);
  });
});

test.each([
  ['Ettore (master)', true],
  ['Gigi (da circolo)', true],
  ['Computer 2', true],
  ['Ettore', false],
  ['Ettore (beginner)', false],
])('in an imported list of games, “%s” is no person: %s', (name, isBot) => {
  expect(isPlaceholder(name)).toBe(isBot);
});

test.each([
  [['Ada', null, null, null], 'Pippo Lilli Nico'],
  [['pippo', null, null, null], 'Mimì Lilli Nico'],
  [['Pippo', null, 'Mimì', null], 'Lilli Nico'],
  [['Mimì', null, 'Nico', null], 'Pippo Lilli'],
])('beside %j the beginners are %s', (names, expected) => {
  const sitters = names.map((name) => ({ name, bot: name ? null : 'beginner' }));
  const bots = sitters.flatMap(({ bot }, seat) => (bot ? botName(bot, seat, sitters) : []));
  expect(bots.join(' ')).toBe(expected);
});

test('no two bots look alike', () => {
  const looks = Object.values(PORTRAITS).map((each) => JSON.stringify([each.hair, each.hat]));
  expect(new Set(looks).size).toBe(18);
});

test.each(['card', 'knock', 'dealing', 'gathering', 'won'])(
  'the sound “%s” is quiet, and ends without a click',
  (sound) => {
    const levels = samplesOf(sound).map(Math.abs);
    const peak = levels.reduce((most, level) => Math.max(most, level));
    expect(peak).toBeGreaterThan(0.02);
    expect(peak).toBeLessThan(0.35);
    expect(levels.at(-1)).toBeLessThan(0.001);
  },
);
