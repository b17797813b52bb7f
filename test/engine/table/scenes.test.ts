import { expect, test } from 'vitest';
import { parseCard } from '#engine/cards/card';
import { notationOf, playedRulesSchema, playOf, sceneOf } from '#engine/games/played';
import { trucoRules } from '#engine/games/truco/rules';
import { seededRandom } from '#engine/random';
import { shuffleDeal } from '#engine/table/deal';
import { replayRecord } from '#engine/table/replay';

const rules = trucoRules();
const hands = [
  ['7e', '6e', '4c'],
  ['5o', '2o', '12b'],
];

function sceneAfter(moves) {
  const game = playOf(rules);
  const { state } = replayRecord({ rules, start: [20, 9], deals: [{ dealer: 1, hands, moves }] });
  return sceneOf(game.view(state, game.seatToAct(state)));
}

test.each([
  [[], 'envido 2, real-envido 3, falta-envido 10, truco 2, mazo 2'],
  [['0 envido', '1 envido'], 'real-envido 7, falta-envido 10, quiero 4, no-quiero 2'],
  [['0 truco', '1 retruco'], 'vale-cuatro 4, quiero 3, no-quiero 2'],
  [['0 envido', '1 no-quiero', '0 truco', '1 quiero'], 'mazo 2'],
])('after %j the buttons show %s', (moves, expected) => {
  const calls = sceneAfter(moves).offers.filter(({ move }) => move.kind !== 'play');
  expect(calls.map(({ text, stake }) => `${text} ${stake}`).join(', ')).toBe(expected);
});

test('once an envido that came first is settled, the truco is heard again beside the count', () => {
  const { seats, task } = sceneAfter(['0 truco', '1 envido', '0 quiero']);
  expect(task).toBe('answer');
  expect(seats[0].announcements).toEqual([
    { kind: 'said', saying: 'truco' },
    { kind: 'counted', count: 33, turn: 0 },
  ]);
});

test.each([
  [{ game: 'tresette' }, [], null],
  [{ game: 'tresette' }, ['4d', '3c'], 0],
  [{ game: 'tresette' }, ['4d', '3c', '5d'], 2],
  [{ game: 'perdere' }, ['1d', '3c', '2d'], 2],
  [{ game: 'truco', players: 4 }, ['4e', '3c'], 1],
  [{ game: 'truco', players: 4 }, ['3e', '3c'], null],
  [{ game: 'truco', players: 4 }, ['3e', '4c', '3b'], 0],
])('in %j, of %j the winning card is that of seat %s', (written, laid, taking) => {
  const played = playedRulesSchema.parse(written);
  const game = playOf(played);
  const view = game.view(game.begin(played, shuffleDeal(played, 3, seededRandom(1))), 0);
  const trick = laid.map((text, seat) => ({ seat, card: parseCard(text, notationOf(played)) }));
  expect(sceneOf({ ...view, trick }).taking).toBe(taking);
});
