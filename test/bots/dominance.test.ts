import { expect, test } from 'vitest';
import { range } from '#engine/lists';
import { dominatedMoves, ENDGAME_RULES } from './endgames';

test.each(Object.entries(ENDGAME_RULES))('no level plays a dominated card: %s', (_, rules) => {
  const found = dominatedMoves(rules, range(15), { tricks: 3, mostDeals: 30 });
  expect(found.withDominatedCard).toBeGreaterThan(1);
  expect(found.faults).toEqual([]);
});

test('small hidden cards count as different, since they beat one another', () => {
  const found = dominatedMoves(ENDGAME_RULES.classic, [1_000_014], { tricks: 2, mostDeals: 30 });
  expect(found).toMatchObject({ faults: [], withDominatedCard: expect.toSatisfy((n) => n > 0) });
});
