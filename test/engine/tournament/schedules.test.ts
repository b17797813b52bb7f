import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allPairs, range } from '#engine/lists';
import { seededRandom } from '#engine/random';
import { formatOf } from '#engine/tournament/formats';
import { smallestGroup } from '#engine/tournament/groups';
import { appearances, opponentMeetings } from '#engine/tournament/meetings';
import { lastRound } from '#engine/tournament/results';
import { activeEntrants } from '#engine/tournament/stage';
import { playNextDraw, playOut, seatedIn, stageOf, withdraw } from './events';

const idsOf = (stage) => stage.entrants.map(({ id }) => id);
const distinct = (values) => [...new Set(values)].sort((a, b) => a - b);
const spread = (values) => Math.max(...values) - Math.min(...values);
const played = (format, size, more = {}) => playOut(stageOf(format, size, more), seededRandom(1));
const restCounts = (stage) => idsOf(stage).map(appearances(stage.matches, 'rest'));

function meetingCounts(stage) {
  const met = opponentMeetings(stage.matches);
  return allPairs(idsOf(stage)).map((pair) => met.between(...pair));
}

function partnerships({ matches }) {
  const sides = matches.flatMap((match) => (match.kind === 'contest' ? match.sides : []));
  return sides.map(({ entrants }) => entrants.toSorted().join());
}

function withLateEntry(stage, group = null) {
  const id = stage.entrants.length + 1;
  return { ...stage, entrants: [...stage.entrants, { id, seed: id, group }] };
}

describe('a round robin', () => {
  const formatFor = (cycles, groups = 1) => ({ kind: 'round-robin', cycles, groups });

  it.each([1, 2])(
    'of %i cycles has all meet that often, and each of an odd field rest',
    (cycles) => {
      for (let size = 2; size <= 17; size++) {
        const stage = played(formatFor(cycles), size);
        expect(distinct(meetingCounts(stage))).toEqual([cycles]);
        expect(distinct(restCounts(stage))).toEqual([(size % 2) * cycles]);
        expect(lastRound(stage.matches)).toBe(cycles * (size % 2 ? size : size - 1));
      }
    },
  );

  it('shares home and away evenly, and turns them round for the return', () => {
    const fixtures = (cycles) =>
      played(formatFor(cycles), 10).matches.map(({ sides }) => sides.map((s) => s.entrants[0]));
    const atHome = range(10).map((id) => fixtures(1).filter(([home]) => home === id + 1).length);
    expect(distinct(atHome)).toEqual([4, 5]);
    expect(new Set(fixtures(2).map(String)).size).toBe(90);
  });

  it('gives a late entry every opponent, in about as many rounds as that takes', () => {
    for (let size = 3; size <= 12; size++) {
      const whole = played(formatFor(1), size);
      const begun = { ...whole, matches: whole.matches.filter(({ round }) => round <= 2) };
      const done = playOut(withLateEntry(begun), seededRandom(1));
      expect(distinct(meetingCounts(done))).toEqual([1]);
      expect(lastRound(done.matches)).toBeLessThanOrEqual(2 + size + 1);
    }
  });

  it('puts a late entry in the smallest group', () => {
    expect(smallestGroup(stageOf(formatFor(1, 3), 8).entrants, 3)).toBe(3);
  });
});

describe('drawn partners', () => {
  const formatFor = (rounds) => ({ kind: 'drawn-partners', rounds });

  it.each([4, 5, 8, 9, 12, 13, 16, 17, 20, 21, 24, 25])('are perfect for %i players', (size) => {
    const stage = played(formatFor(size % 4 ? size : size - 1), size, { seed: size });
    expect(new Set(partnerships(stage)).size).toBe((size * (size - 1)) / 2);
    expect(distinct(meetingCounts(stage))).toEqual([2]);
    expect(distinct(restCounts(stage))).toEqual([size % 4]);
  });

  it.each([
    [6, 5],
    [7, 6],
    [10, 9],
    [11, 10],
    [14, 13],
    [15, 6],
    [30, 8],
  ])('give %i players a new partner in each of %i rounds, and even rests', (size, rounds) => {
    const stage = played(formatFor(rounds), size);
    expect(new Set(partnerships(stage)).size).toBe(partnerships(stage).length);
    expect(spread(restCounts(stage))).toBeLessThanOrEqual(1);
    expect(spread(meetingCounts(stage))).toBeLessThanOrEqual(3);
  });

  it('report a partner who cannot be avoided', () => {
    const stage = { ...played(formatFor(3), 4), format: formatFor(4) };
    expect(formatOf(stage.format).draw(stage).rematches).toHaveLength(2);
  });
});

describe('tables of three or five', () => {
  it.each([
    [3, 9, 4, 1],
    [3, 14, 4, 1],
    [5, 12, 4, 3],
    [5, 40, 4, 1],
  ])(
    'of %i for %i players over %i rounds: none meet more than %i times',
    (seats, size, n, most) => {
      const stage = played({ kind: 'tables', rounds: n }, size, { sidesPerMatch: seats });
      expect(Math.max(...meetingCounts(stage))).toBeLessThanOrEqual(most);
      expect(spread(restCounts(stage))).toBeLessThanOrEqual(1);
    },
  );
});

it.each([
  ['swiss', 2, 1],
  ['danish', 2, 1],
  ['drawn-partners', 2, 2],
  ['tables', 3, 1],
  ['tables', 5, 1],
])('%s (%i sides) seats everyone once a round, whoever comes and goes', (kind, sides, perSide) => {
  const sizes = fc.integer({ min: sides * perSide + 1, max: 65 });
  const property = fc.property(sizes, fc.nat(), (size, seed) => {
    const random = seededRandom(seed);
    let stage = stageOf({ kind, rounds: 4 }, size, { seed, sidesPerMatch: sides });
    for (let round = 1; round <= 4; round++) {
      stage = playNextDraw(stage, random);
      expect(seatedIn(stage.matches, round)).toEqual(activeEntrants(stage.entrants));
      stage = withdraw(withLateEntry(stage), 1 + random.below(size));
    }
    expect(formatOf(stage.format).draw(stage).rounds).toEqual([]);
    expect(formatOf(stage.format).places(stage)).toHaveLength(size + 4);
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});

it.each([
  { kind: 'round-robin', cycles: 2, groups: 3 },
  { kind: 'swiss', rounds: 4 },
  { kind: 'drawn-partners', rounds: 3 },
])('$kind draws the rounds that it planned', (format) => {
  const field = { entrants: 13, sidesPerMatch: 2, entrantsPerSide: 1 };
  if (format.kind === 'drawn-partners') field.entrantsPerSide = 2;
  const contests = played(format, 13).matches.filter(({ kind }) => kind === 'contest');
  const sizes = [...Map.groupBy(contests, ({ round }) => round).values()].map((r) => r.length);
  expect(sizes).toEqual(formatOf(format).roundSizes(format, field));
});
