import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chunks, range, sum } from '#engine/lists';
import { seededRandom } from '#engine/random';
import { FORMATS } from '#engine/tournament/formats';
import { cheapestPairs } from '#engine/tournament/matching';
import { opponentMeetings } from '#engine/tournament/meetings';
import { standings } from '#engine/tournament/standings';
import { playNextDraw, playOut, rounds, seatedIn, stageOf, withdraw } from './events';

const BYE = 0;
const swissOf = (size, count, more = {}) => stageOf({ kind: 'swiss', rounds: count }, size, more);
const keyOf = ([a, b]) => (a < b ? `${a}-${b}` : `${b}-${a}`);
const pairOf = ({ sides }) => [sides[0].entrants[0], sides[1]?.entrants[0] ?? BYE];
const nextPairs = (stage) => FORMATS.swiss.draw(stage).rounds[0].matches.map(pairOf);
const pointsOf = (stage) => new Map(standings(stage).map((row) => [row.entrant, row.points]));
const gapOf = (pairs, points) =>
  sum(pairs.map(([a, b]) => (a && b ? (points.get(a) - points.get(b)) ** 2 : 0)));

function* everyRound(ids, used) {
  if (ids.length === 0) yield [];
  const [first, ...others] = ids;
  for (const other of others.filter((id) => !used.has(keyOf([first, id])))) {
    const rest = others.filter((id) => id !== other);
    for (const round of everyRound(rest, used)) yield [[first, other], ...round];
  }
}

function lasts(ids, used, count) {
  const after = (round) => new Set([...used, ...round.map(keyOf)]);
  return count === 0 || everyRound(ids, used).some((round) => lasts(ids, after(round), count - 1));
}

/** Tries every round there is, the lowest bye and then the least gaps first. */
function expectBestOfAllRounds(stage, roundsAfter) {
  const ids = stage.entrants.map(({ id }) => id);
  if (ids.length % 2) ids.push(BYE);
  const used = new Set(stage.matches.map(pairOf).map(keyOf));
  const points = pointsOf(stage);
  const costOf = (round) =>
    1e6 * (points.get(round.find((pair) => pair.includes(BYE))?.[0]) ?? 0) + gapOf(round, points);
  const goesOn = (round) => lasts(ids, new Set([...used, ...round.map(keyOf)]), roundsAfter);
  const best = [...everyRound(ids, used)].sort((a, b) => costOf(a) - costOf(b)).find(goesOn);

  const drawn = nextPairs(stage);
  expect(drawn.flat().sort()).toEqual(ids.toSorted());
  expect(drawn.filter((pair) => used.has(keyOf(pair)))).toEqual([]);
  expect(costOf(drawn)).toBe(costOf(best));
}

describe('Swiss', () => {
  it.each([
    [6, 5, 60],
    [8, 7, 25],
    [7, 6, 25],
    [9, 8, 6],
    [5, 3, 20],
    [10, 5, 3],
  ])('pairs %i entrants over %i rounds as well as brute force', (size, count, numRuns) => {
    const property = fc.property(fc.nat(), (seed) => {
      const random = seededRandom(seed);
      let stage = swissOf(size, count, { seed });
      for (let round = 1; round <= count; round++) {
        expectBestOfAllRounds(stage, count - round);
        stage = playNextDraw(stage, random);
      }
    });
    fc.assert(property, { seed: 1, numRuns });
  });

  it.each([
    [12, 11],
    [13, 12],
    [16, 15],
    [33, 8],
    [131, 6],
  ])('takes %i entrants through %i rounds with no rematch or second bye', (size, count) => {
    for (const seed of range(3)) {
      const { matches } = playOut(swissOf(size, count, { seed }), seededRandom(seed));
      expect(new Set(matches.map(pairOf).map(keyOf)).size).toBe(count * Math.ceil(size / 2));
    }
  });

  it('avoids the round that would leave two triangles', () => {
    const matches = rounds('4>6, 5>3, 1>2', '6>5, 4>2, 3>1');
    for (const seed of range(20)) {
      const drawn = nextPairs(swissOf(6, 5, { matches, seed })).map(keyOf);
      expect(drawn.sort()).not.toEqual(['1-6', '2-5', '3-4']);
    }
  });

  it('makes the fewest rematches when it must, and reports them', () => {
    const matches = rounds('4>6, 5>3, 1>2', '6>5, 4>2, 3>1', '4>3, 5>2, 6>1');
    expect(FORMATS.swiss.draw(swissOf(6, 5, { matches })).rematches).toHaveLength(1);
  });

  it('in blocks, leaves no larger gaps than one matching of the whole field', () => {
    const random = seededRandom(3);
    let stage = swissOf(130, 7);
    for (let round = 1; round < 7; round++) stage = playNextDraw(stage, random);
    const points = pointsOf(stage);
    const met = opponentMeetings(stage.matches);
    const whole = cheapestPairs(
      [...points.keys()],
      (a, b) => gapOf([[a, b]], points) + 1e6 * met.between(a, b),
    );
    expect(gapOf(nextPairs(stage), points)).toBe(gapOf(whole, points));
  });

  it('seats everyone else exactly once after a withdrawal', () => {
    const stage = withdraw(swissOf(6, 3, { matches: rounds('1>2, 3>4, 5>6') }), 2);
    const next = playNextDraw(stage, seededRandom(1));
    expect(seatedIn(next.matches, 2)).toEqual([1, 3, 4, 5, 6]);
    expect(pointsOf(stage).get(1)).toBe(2);
  });

  it('repeats a draw from its seed, and not from another', () => {
    const drawWith = (seed) => nextPairs(swissOf(12, 4, { seed }));
    expect(drawWith(7)).toEqual(drawWith(7));
    expect(drawWith(7)).not.toEqual(drawWith(8));
  });
});

describe('Danish', () => {
  it('pairs down the standings, rematches included, and passes the bye on', () => {
    const matches = rounds('1-2 21:20, 3-4 21:0, 5 bye', '1-3 21:0, 2-5 21:0, 4 bye');
    const stage = stageOf({ kind: 'danish', rounds: 3 }, 5, { matches });
    const order = standings(stage).map((row) => row.entrant);
    const bye = order.findLast((id) => id <= 3);
    const playing = order.filter((id) => id !== bye);
    expect(FORMATS.danish.draw(stage).rounds[0].matches.map(pairOf)).toEqual([
      ...chunks(playing, 2),
      [bye, BYE],
    ]);
  });
});
