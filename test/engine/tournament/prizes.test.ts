import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sum } from '#engine/lists';
import { awardPlaces, costOf, placesAmong, splitCents } from '#engine/tournament/prizes';
import { placesByTier } from '#engine/tournament/stage';
import { amount, forPlaces, share } from '../../support/prizes';

const ranking = (...places) => places.map((place, index) => ({ entrant: index + 1, place }));
const paid = (prizes, places, takings = 0) =>
  awardPlaces(prizes, ranking(...places), takings).map(({ entrant, cents }) => [entrant, cents]);
const TOP_THREE = [10_000, 5000, 2501].map((cents, at) => forPlaces([at + 1], amount(cents)));

it.each([
  [
    [1, 2, 3, 4],
    [10_000, 5000, 2501],
  ],
  [
    [1, 1, 3, 4],
    [7500, 7500, 2501],
  ],
  [
    [1, 2, 3, 3],
    [10_000, 5000, 1251, 1250],
  ],
  [
    [1, 1, 1, 4],
    [5834, 5834, 5833],
  ],
  [
    [1, 2, 2, 2, 2],
    [10_000, 1876, 1875, 1875, 1875],
  ],
])('sides placed %j split their places’ money as %j', (places, cents) => {
  expect(paid(TOP_THREE, places)).toEqual(cents.map((each, index) => [index + 1, each]));
});

it('awards no first prize where nobody won, and no other prize twice', () => {
  expect(paid(TOP_THREE, [2, 2, 3, 3])).toEqual([
    [null, 10_000],
    [1, 3751],
    [2, 3750],
  ]);
});

it('gives a range its prize place by place, or shares it', () => {
  const each = forPlaces([2, 3], share(10));
  const shared = forPlaces([1, 3], share(50), { shared: true });
  expect(paid([each], [1, 2, 3, 4], 1005)).toEqual([
    [2, 100],
    [3, 100],
  ]);
  expect(paid([shared], [1, 2], 1005)).toEqual([
    [1, 168],
    [2, 167],
    [null, 167],
  ]);
});

it('says which things level sides must divide', () => {
  const goods = (prizes) => awardPlaces(prizes, ranking(1, 2, 3, 3), 0).at(-1).goods;
  expect(goods([forPlaces([3, 4], 'Wine')])).toEqual([{ words: 'Wine', sharedBy: 1 }]);
  expect(goods([forPlaces([3], 'Wine'), forPlaces([4], 'Wine')])).toEqual([
    { words: 'Wine', sharedBy: 1 },
  ]);
  expect(goods([forPlaces([3], 'A ham'), forPlaces([4], 'Wine')])).toEqual([
    { words: 'A ham', sharedBy: 2 },
    { words: 'Wine', sharedBy: 2 },
  ]);
  expect(goods([forPlaces([1, 4], 'A pig', { shared: true })])).toEqual([
    { words: 'A pig', sharedBy: 4 },
  ]);
});

it('ranks a category among itself', () => {
  const places = placesAmong(ranking(1, 2, 3, 3, 5, 6), (id) => [2, 3, 4, 6].includes(id));
  expect(places.map(({ place }) => place)).toEqual([1, 2, 2, 4]);
});

it('splits any sum into shares that add up and differ by a cent at most', () => {
  fc.assert(
    fc.property(fc.nat(1e9), fc.integer({ min: 1, max: 50 }), (cents, ways) => {
      const shares = splitCents(cents, ways);
      expect(sum(shares)).toBe(cents);
      expect(shares[0] - shares.at(-1)).toBe(cents % ways ? 1 : 0);
    }),
    { seed: 1 },
  );
});

it('pays out exactly what was promised, however many are level', () => {
  const prize = fc
    .tuple(fc.integer({ min: 1, max: 8 }), fc.nat(4), fc.nat(9999), fc.boolean(), fc.boolean())
    .map(([from, more, value, isShare, shared]) =>
      forPlaces([from, from + more], isShare ? share(value % 100) : amount(value), { shared }),
    );
  const sizes = fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 8 });
  fc.assert(
    fc.property(fc.array(prize, { maxLength: 5 }), sizes, fc.nat(1e6), (prizes, level, takings) => {
      let id = 0;
      const places = placesByTier(level.map((size) => Array.from({ length: size }, () => ++id)));
      const awards = awardPlaces(prizes, places, takings);
      expect(sum(awards.map(({ cents }) => cents))).toBe(costOf(prizes, takings));
      const winners = awards.flatMap(({ entrant }) => entrant ?? []);
      expect(new Set(winners).size).toBe(winners.length);
    }),
    { seed: 1 },
  );
});
