import { expect, test } from 'vitest';
import { honestMove, randomMove } from './baselines';
import { seededRandom } from '#engine/random';
import { after, move } from './positions';

test.each([
  ['opens the envido with 27', '7c 12c 4e', '4o 5b 6e', '', 'envido'],
  ['leads its highest card with 26', '6c 12c 4e', '4o 5b 6e', '', '12c'],
  ['accepts an envido with 26', '4o 5b 6e', '6c 12c 4e', 'real-envido', 'quiero'],
  ['declines a falta with 30', '4o 5b 6e', '6c 4c 4e', 'falta-envido', 'no-quiero'],
  ['calls truco with two high cards', '3c 7e 4o', '4b 5b 6e', '', 'truco'],
  ['puts the envido before a truco', '4o 5b 6e', '7c 3c 4e', 'truco', 'envido'],
  ['accepts a truco with one high card', '4o 5b 6e', '3c 5o 4e', 'truco', 'quiero'],
  ['declines a truco with none', '4o 5b 6e', '2c 2o 2e', 'truco', 'no-quiero'],
  ['follows with the lowest that wins', '10o 5b 6e', '2c 11b 4e', '10o', '11b'],
  ['follows with its lowest if none wins', '2o 5b 6e', '2c 11b 4e', '2o', '4e'],
])('Honest %s', (_, mano, pie, moves, expected) => {
  expect(honestMove(after(mano, pie, moves))).toEqual(move(expected));
});

test('Random makes every legal move but folding', () => {
  const view = after('7c 12c 4e', '4o 5b 6e');
  const random = seededRandom(1);
  const made = new Set(Array.from({ length: 200 }, () => randomMove(view, random)));
  expect(made).toEqual(new Set(view.legalMoves.filter(({ kind }) => kind !== 'mazo')));
});
