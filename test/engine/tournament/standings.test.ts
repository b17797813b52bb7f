import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom, shuffled } from '#engine/random';
import { groupTables } from '#engine/tournament/groups';
import { drawLots, standings } from '#engine/tournament/standings';
import { TIEBREAKS } from '#engine/tournament/standings-rules';
import { playOut, rounds, stageOf } from './events';

const ROUND_ROBIN = { kind: 'round-robin', cycles: 1, groups: 1 } as const;

function table(size, matches, rules = {}, more = {}) {
  const stage = stageOf(ROUND_ROBIN, size, { matches, ...more });
  return standings({ ...stage, rules: { ...stage.rules, ...rules } });
}
const order = (rows) => rows.map((row) => `${row.rank}:${row.entrant}`).join(' ');
const rowOf = (rows, entrant) => rows.find((row) => row.entrant === entrant);

describe('what a match brings', () => {
  it.each([
    ['1-2 21:14', { won: 1, points: 2, for: 21, against: 14 }],
    ['1-2 14:14', { drawn: 1, points: 1, for: 14, against: 14 }],
    ['1>2', { won: 1, points: 2, for: 0, against: 0 }],
    ['1!2', { won: 1, points: 2, for: 0, against: 0 }],
    ['2!1', { lost: 1, points: 0 }],
    ['1 bye', { won: 1, points: 2, for: 0 }],
    ['1 rest', { played: 0, points: 0 }],
    ['1 excused', { drawn: 1, points: 1 }],
    ['1-2', { played: 0, toPlay: 1, points: 0 }],
    ['1+3-2+4 21:9', { won: 1, points: 2, for: 21, against: 9 }],
  ])('%s', (match, expected) => {
    expect(rowOf(table(4, rounds(match)), 1)).toMatchObject(expected);
  });

  it('credits the score set for byes and forfeits', () => {
    const rows = table(3, rounds('1!2, 3 bye'), { unplayedScore: { for: 21, against: 10 } });
    expect(rows.map((row) => [row.entrant, row.for, row.against])).toEqual([
      [1, 21, 10],
      [3, 21, 10],
      [2, 10, 21],
    ]);
  });

  it('gives a loss to both sides when neither comes', () => {
    const [match] = rounds('1-2');
    const sides = match.sides.map((side) => ({ ...side, forfeited: true }));
    expect(table(2, [{ ...match, sides }]).map((row) => row.lost)).toEqual([1, 1]);
  });

  it('gives points by place at a table of three, shared where level', () => {
    const rows = table(3, rounds('1-2-3 42:30:30'), {}, { sidesPerMatch: 3 });
    expect(rows.map((row) => [row.points, row.against])).toEqual([
      [4, 30],
      [1, 42],
      [1, 42],
    ]);
  });

  it('takes a penalty off the table points', () => {
    const entrants = [{ id: 1, penalty: 3 }, { id: 2 }];
    const rows = table(2, rounds('1>2'), {}, { entrants });
    expect(rows[1]).toMatchObject({ entrant: 1, points: -1, penalty: 3 });
  });
});

describe('head-to-head', () => {
  it('says who won their match, in thirds', () => {
    const matches = rounds('2-1 64:42, 3>4', '1-3 63:0, 4-2 63:0', '1>4, 2>3');
    const [first] = table(4, matches, {}, { measure: 'thirty-four' });
    expect(first).toMatchObject({ entrant: 2, decidedBy: 'head-to-head' });
    expect(first.reason).toEqual({
      key: 'formats.why.wonMatchBy',
      params: { points: 4, own: '21⅓', next: '14' },
    });
  });

  it('counts both meetings of a double round robin', () => {
    const rows = table(3, rounds('1-2 21:20', '2-1 21:5', '1-3 21:0', '2-3 21:20'));
    expect(order(rows)).toBe('1:2 2:1 3:3');
    expect(rows[0].reason.key).toBe('formats.why.mutualDifference');
  });

  it('leaves a perfect circle level', () => {
    const rows = table(4, rounds('1>2, 3>4', '2>3, 1>4', '3>1, 2>4'));
    expect(rows.map((row) => [row.rank, row.decidedBy])).toEqual([
      [1, null],
      [1, null],
      [1, null],
      [4, null],
    ]);
  });

  it('gives those who stay level a table of their own', () => {
    // Four on 3 points. Among them 3 and 4 have the same difference and score, and 4 beat 3.
    const matches = rounds('4-3 2:1, 1-2 9:0', '3-1 2:1, 2-4 2:1', '3-2 0:0, 4-1 0:0');
    const rows = table(4, matches, { tiebreaks: ['head-to-head'] });
    expect(order(rows)).toBe('1:1 2:4 3:3 4:2');
    expect(rows[1].reason.key).toBe('formats.why.wonMatchBy');
  });

  it('does not take a forfeit for a meeting', () => {
    const [first] = table(4, rounds('1!2', '2-3 21:0, 4-1 21:20', '4>3')).slice(1);
    expect(first).toMatchObject({ entrant: 2, decidedBy: 'difference' });
  });
});

describe('Buchholz and Sonneborn-Berger', () => {
  // Points: 1 has 6, 2 has 2, 3 has 4, 4 has 0 and leaves after round 1.
  const matches = rounds('1>4, 3>2', '1>3, 2 bye', '1!2, 3 bye');
  const rows = table(4, matches, { tiebreaks: ['buchholz', 'sonneborn-berger', 'wins'] });

  it.each([
    [1, { buchholz: 2 + 4 + 6, 'sonneborn-berger': 12, wins: 3 }],
    [2, { buchholz: 4 + 2 + 2, 'sonneborn-berger': 2, wins: 1 }],
    [3, { buchholz: 2 + 6 + 4, 'sonneborn-berger': 6, wins: 2 }],
    [4, { buchholz: 6, 'sonneborn-berger': 0, wins: 0 }],
  ])('of entrant %i', (entrant, expected) => {
    expect(rowOf(rows, entrant).tiebreaks).toEqual(expected);
  });

  it('does not say that a bye was a stronger opponent', () => {
    const reasonAfter = (...played) =>
      table(6, rounds(...played), { tiebreaks: ['buchholz'] }).find((row) =>
        row.reason?.key.endsWith('buchholz'),
      ).reason;
    expect(reasonAfter('1>2, 3>4, 5 bye, 6 bye')).toMatchObject({
      key: 'formats.why.buchholz',
      wordedAs: 'formats.why.buchholzWithRest',
    });
    expect(reasonAfter('1>2, 3>4, 5>6', '1>5, 2>4, 3>6')).toEqual({
      key: 'formats.why.buchholz',
      params: expect.anything(),
    });
  });

  it('scores nothing for rounds missed by someone who comes back', () => {
    const back = table(3, rounds('1>2', '2>3', '1>3'), { tiebreaks: ['buchholz'] });
    expect(rowOf(back, 1)).toMatchObject({ points: 4, played: 2 });
    expect(rowOf(back, 2).tiebreaks.buchholz).toBe(4 + 0 + 2);
  });
});

describe('lots', () => {
  it('decide only once they have been drawn', () => {
    const rules = { tiebreaks: ['lot'] };
    expect(order(table(2, [], rules))).toBe('1:1 1:2');
    const entrants = [...drawLots([1, 2], 5)].map(([id, lot]) => ({ id, lot }));
    const [first] = table(2, [], rules, { entrants });
    expect(first).toMatchObject({ entrant: entrants[1].id, decidedBy: 'lot' });
  });
});

it('ranks the same whatever the order of entry, and gives every row but the last a reason', () => {
  const anyList = fc.shuffledSubarray([...TIEBREAKS]);
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 9 }), fc.nat(), anyList, (size, seed, tiebreaks) => {
      const random = seededRandom(seed);
      const { matches, entrants } = playOut(stageOf(ROUND_ROBIN, size), random);
      const rows = table(size, matches, { tiebreaks });
      const mixed = { entrants: shuffled(entrants, random) };
      const others = table(size, shuffled(matches, random), { tiebreaks }, mixed);
      for (const row of rows) expect(rowOf(others, row.entrant).rank).toBe(row.rank);
      expect(rows.map((row) => row.reason !== null)).toEqual(rows.map((_, i) => i < size - 1));
    }),
    { seed: 1, numRuns: 60 },
  );
});

it('keeps a table for each group', () => {
  const stage = playOut(stageOf({ ...ROUND_ROBIN, groups: 2 }, 7), seededRandom(1));
  const members = groupTables(stage).map(({ rows }) => rows.map((row) => row.entrant).sort());
  expect(members).toEqual([
    [1, 4, 5],
    [2, 3, 6, 7],
  ]);
});
