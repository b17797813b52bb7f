import { expect, test } from 'vitest';
import { range } from '#engine/lists';
import { dominatedMoves, ENDGAME_RULES } from './endgames';

test.each(Object.entries(ENDGAME_RULES))('no level plays a dominated card: %s', (_, rules) => {
  const found = dominatedMoves(rules, range(9), { tricks: 3, mostDeals: 30 });
  expect(found.withDominatedCard).toBeGreaterThan(1);
  expect(found.faults).toEqual([]);
});
