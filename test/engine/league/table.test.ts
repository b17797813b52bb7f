import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resultsByMember } from '#engine/league/points';
import { runningTotals, seasonTable } from '#engine/league/table';
import { shownPoints } from '#engine/league/vocabulary';
import { range, sum, tiersBy, withRanks } from '#engine/lists';

const SCHEME = { scale: [10, 6, 3], attendance: 0, bestNights: null };

/** `AB C=D _`: the pair A and B first, C and D level, then a team of guests. */
function night(written: string, weight = 100) {
  const tiers = written.split(' ').map((tier) => tier.split('='));
  const finishers = withRanks(tiers).map(({ item, rank }) => ({
    place: rank,
    members: [...item.replace('_', '')].map((letter) => letter.charCodeAt(0)),
  }));
  return { weight, finishers };
}

function tableOf(nights, changes = {}) {
  const scheme = { ...SCHEME, ...changes };
  const contenders = [...resultsByMember(nights, scheme)]
    .sort(([a], [b]) => a - b)
    .map(([id, results]) => ({ name: String.fromCharCode(id), results }));
  return seasonTable(contenders, scheme.bestNights);
}

const written = (table) =>
  table.map((row) => `${row.rank}${row.contender.name}:${shownPoints(row.hundredths)}`).join(' ');

describe('season points', () => {
  it.each([
    ['a pair’s result counts for both', 'AB CD', 100, 0, '1A:10 1B:10 3C:6 3D:6'],
    ['places beyond the scale get nothing', 'A B C D', 100, 0, '1A:10 2B:6 3C:3 4D:0'],
    ['a shared place shares the points', 'A B=C', 100, 0, '1A:10 2B:4.5 2C:4.5'],
    ['sharing runs off the end of the scale', 'A B C=D', 100, 0, '1A:10 2B:6 3C:1.5 3D:1.5'],
    ['thirds are shown rounded to hundredths', 'A=B=C', 100, 0, '1A:6.33 1B:6.33 1C:6.33'],
    ['guests take up their place', '_ A', 100, 0, '1A:6'],
    ['guests take their share', 'A=_', 100, 0, '1A:8'],
    ['everyone gets the points for turning up', 'A B C D', 100, 2, '1A:12 2B:8 3C:5 4D:2'],
    ['a weight multiplies the whole night', 'A B', 150, 1, '1A:16.5 2B:10.5'],
    ['someone entered twice keeps the better place', 'AB AC', 100, 0, '1A:10 1B:10 3C:6'],
  ])('%s', (_, places, weight, attendance, expected) => {
    expect(written(tableOf([night(places, weight)], { attendance }))).toBe(expected);
  });
});

describe('the season table', () => {
  const nights = ['A B C', 'A C B', 'C B A D'].map((places) => night(places));

  it('adds up every night', () => {
    expect(written(tableOf(nights))).toBe('1A:23 2C:19 3B:15 4D:0');
  });

  it.each(['A=B=C', 'A=B=C=E=F=G', 'A=B=C=E=F=G=H'])('adds the shares of %s unrounded', (level) => {
    const shared = level.split('=').map(() => night(level));
    const table = tableOf([...shared, night('D'), night('_ D'), night('_ _ D')], {
      scale: [6, 3, 1],
    });
    expect(written(table)).toContain('1A:10 1B:10 1C:10 1D:10');
    expect(new Set(table.map(({ rank }) => rank))).toEqual(new Set([1]));
  });

  it('drops the nights beyond the best, and the later of two equal ones', () => {
    const table = tableOf(nights, { bestNights: 2 });
    expect(written(table)).toBe('1A:20 2C:16 3B:12 4D:0');
    expect(table.map((row) => row.dropped)).toEqual([[2], [0], [1], []]);
    expect(tableOf(nights, { bestNights: 1 })[0].dropped).toEqual([1, 2]);
  });

  it('gives the movement since the night before, and none to a newcomer', () => {
    expect(tableOf(nights).map((row) => row.movement)).toEqual([0, 0, -1, null]);
    expect(tableOf(nights.slice(0, 2)).map((row) => row.movement)).toEqual([0, 0, 1]);
    expect(tableOf(nights.slice(0, 1)).map((row) => row.movement)).toEqual([null, null, null]);
  });

  it('hands out the whole scale, and races to the totals without ever falling back', () => {
    const anyNight = fc.array(fc.nat(3), { minLength: 3, maxLength: 7 }).map((scores) => {
      const tiers = tiersBy(range(scores.length), (member) => scores[member]);
      const finishers = withRanks(tiers).map(({ item, rank }) => ({
        place: rank,
        members: [item],
      }));
      return { weight: 100, finishers };
    });
    const season = fc.array(anyNight, { minLength: 1, maxLength: 8 });

    const property = fc.property(season, fc.integer({ min: 1, max: 9 }), (all, bestNights) => {
      const handedOut = sum(tableOf(all).map((row) => row.hundredths));
      expect(handedOut).toBeCloseTo(1900 * all.length, 6);
      for (const { contender, hundredths } of tableOf(all, { bestNights })) {
        const race = runningTotals(contender.results, all.length, bestNights);
        expect(race).toEqual(race.toSorted((a, b) => a - b));
        expect(race.at(-1)).toBe(hundredths);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
