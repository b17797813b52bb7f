import { expect, test } from 'vitest';
import { honestMove, randomMove } from './baselines';
import { seededRandom } from '#engine/random';
import { after, atTable, move } from './positions';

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

test.each([
  ['sings its flor', '4o 5o 6o', '4b 5c 6e', '', 'flor'],
  ['contests a flor with 30', '4o 5o 6o', '7c 3c 10c', 'flor', 'contraflor'],
  ['backs down with 29', '4o 5o 6o', '7c 2c 10c', 'flor', 'me-achico'],
  ['accepts a contraflor with 30', '4o 10o 6o', '7c 2c 10c', 'flor contraflor', 'quiero'],
  ['wants 35 for the rest', '3o 5o 6o', '7c 2c 10c', 'flor contraflor-al-resto', 'me-achico'],
  ['leaves a trick to its partner', '10o 5b 6e', '4b 5c 6o', '10o 4b', '4e'],
  ['breaks a tie', '10o 5b 6e', '10b 5c 6o', '10o 10b', '11c'],
])('Honest among four %s', (_, first, second, moves, expected) => {
  const view = atTable([first, second, '2b 11c 4e', '4c 5e 6b'], moves, { flor: true });
  expect(honestMove(view)).toEqual(move(expected));
});

test('Random makes every legal move but folding', () => {
  const view = after('7c 12c 4e', '4o 5b 6e');
  const random = seededRandom(1);
  const made = new Set(Array.from({ length: 200 }, () => randomMove(view, random)));
  expect(made).toEqual(new Set(view.legalMoves.filter(({ kind }) => kind !== 'mazo')));
});
