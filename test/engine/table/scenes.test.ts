import { expect, test } from 'vitest';
import { playOf, sceneOf } from '#engine/games/played';
import { trucoRules } from '#engine/games/truco/rules';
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
