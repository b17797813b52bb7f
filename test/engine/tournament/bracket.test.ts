import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allPairs, range } from '#engine/lists';
import { seededRandom } from '#engine/random';
import { bracketPlaces, resolveBracket } from '#engine/tournament/bracket';
import { formatOf } from '#engine/tournament/formats';
import { groupTables } from '#engine/tournament/groups';
import { overallPlaces } from '#engine/tournament/overall';
import { qualifiers } from '#engine/tournament/qualifiers';
import { seedApart } from '#engine/tournament/seeding';
import { bracketSize, seedOrder } from '#engine/tournament/slots';
import { playOut, rounds, stageOf, withdraw } from './events';

const KNOCKOUT = { kind: 'knockout', thirdPlace: false } as const;
const WITH_THIRD = { ...KNOCKOUT, thirdPlace: true };
const DOUBLE = { kind: 'double-elimination', secondFinal: true } as const;

const slotOf = (stage, name) => resolveBracket(stage).find(({ slot }) => slot === name);
const placesOf = (stage) => bracketPlaces(stage).map(({ entrant, place }) => `${place}:${entrant}`);

function record(stage, results) {
  const added = Object.entries(results).map(([slot, text]) => ({ ...rounds(text)[0], slot }));
  const kept = stage.matches.filter(({ slot }) => !(slot in results));
  return { ...stage, matches: [...kept, ...added] };
}

function playBracket(stage, firstWins, between = (same) => same) {
  const ready = resolveBracket(stage).find(({ state }) => state === 'ready');
  if (!ready) return stage;
  const sides = firstWins(ready.sides) ? ready.sides : ready.sides.toReversed();
  return playBracket(between(record(stage, { [ready.slot]: sides.join('>') })), firstWins, between);
}
const bySeeding = ([a, b]) => a < b;

describe('a knockout', () => {
  it('gives the byes to the top seeds, and does not take an undecided slot for one', () => {
    const stage = stageOf(KNOCKOUT, 6);
    expect(resolveBracket(stage).map(({ sides, state }) => `${sides.join(' ')} ${state}`)).toEqual([
      '1 nobody bye',
      '4 5 ready',
      '2 nobody bye',
      '3 6 ready',
      '1 undecided waiting',
      '2 undecided waiting',
      'undecided undecided waiting',
    ]);
  });

  it('names its rounds', () => {
    const names = resolveBracket(stageOf(WITH_THIRD, 17)).map(({ name }) => name.key.split('.')[2]);
    expect([...new Set(names)].join(' ')).toBe(
      'roundOf lastSixteen quarterFinals semiFinals final thirdPlace',
    );
  });

  it.each([
    [KNOCKOUT, 6, '1:1 2:2 3:3 3:4 5:5 5:6'],
    [WITH_THIRD, 6, '1:1 2:2 3:3 4:4 5:5 5:6'],
    [WITH_THIRD, 3, '1:1 2:2 3:3'],
    [DOUBLE, 8, '1:1 2:2 3:3 4:4 5:5 5:6 7:7 7:8'],
    [DOUBLE, 2, '1:1 2:2'],
  ])('%o of %i ends %s', (format, size, expected) => {
    expect(placesOf(playBracket(stageOf(format, size), bySeeding)).join(' ')).toBe(expected);
  });

  it('replaces the finalist when a semi-final is corrected', () => {
    const played = record(stageOf(KNOCKOUT, 4), { 'W1-1': '1>4', 'W1-2': '2>3', 'W2-1': '1>2' });
    expect(slotOf(record(played, { 'W1-1': '4>1' }), 'W2-1')).toMatchObject({
      sides: [4, 2],
      state: 'ready',
      displaced: true,
    });
  });

  it('keeps the results of untouched matches when seeds are edited', () => {
    const played = record(stageOf(KNOCKOUT, 8), { 'W1-1': '1>8', 'W1-2': '4>5' });
    const swapped = { 5: 6, 6: 5 };
    const entrants = played.entrants.map((e) => ({ ...e, seed: swapped[e.seed] ?? e.seed }));
    const [first, second] = resolveBracket({ ...played, entrants });
    expect([first.state, second.state]).toEqual(['decided', 'ready']);
  });

  it('sends nobody on from a level match, or from one that both sides forfeit', () => {
    const level = record(stageOf(KNOCKOUT, 4), { 'W1-1': '1-4 20:20' });
    expect(slotOf(level, 'W1-1').state).toBe('ready');
    const sides = level.matches[0].sides.map((side) => ({ ...side, forfeited: true }));
    const empty = { ...level, matches: [{ ...level.matches[0], sides }] };
    expect(slotOf(empty, 'W2-1')).toMatchObject({ state: 'bye', winner: 'undecided' });
  });

  it('lets a beaten entrant take an empty slot', () => {
    const played = record(stageOf(KNOCKOUT, 3), { 'W1-2': '2>3' });
    const again = { ...played, entrants: [...played.entrants, { id: 3, seed: 4 }] };
    expect(slotOf(again, 'W1-1')).toMatchObject({ sides: [1, 3], state: 'ready' });
    expect(placesOf(playBracket(again, ([a, b]) => a > b))).toEqual(['1:3', '2:2', '3:1']);
  });
});

describe('a double elimination', () => {
  it('leaves none of seven waiting to play a bye', () => {
    const stage = record(stageOf(DOUBLE, 7), { 'W1-2': '4>5' });
    expect(slotOf(stage, 'L1-1')).toMatchObject({ state: 'bye', winner: 5 });
    const drawn = formatOf(DOUBLE).draw(stageOf(DOUBLE, 7));
    expect(drawn.rounds.flatMap((round) => round.matches)).toHaveLength(13);
  });

  it('has a second final only if the unbeaten side loses the first', () => {
    const stage = record(stageOf(DOUBLE, 2), { 'W1-1': '1>2' });
    expect(slotOf(record(stage, { F1: '1>2' }), 'F2').state).toBe('bye');
    expect(slotOf(record(stage, { F1: '2>1' }), 'F2').state).toBe('ready');
    expect(placesOf(record(stage, { F1: '2>1', F2: '1>2' }))).toEqual(['1:1', '2:2']);
  });

  it('puts out everyone but the winner with exactly two defeats', () => {
    for (const size of [2, 3, 5, 6, 7, 11, 16, 21]) {
      const random = seededRandom(size);
      const done = playBracket(stageOf(DOUBLE, size), () => random.below(2) === 0);
      const defeats = (id) => done.matches.filter(({ sides }) => sides[1].entrants[0] === id);
      const [, ...others] = bracketPlaces(done);
      expect(others.map(({ entrant }) => defeats(entrant).length)).toEqual(others.map(() => 2));
    }
  });
});

it('any bracket reaches one winner, whoever withdraws on the way', () => {
  const formats = fc.constantFrom(KNOCKOUT, WITH_THIRD, DOUBLE, { ...DOUBLE, secondFinal: false });
  const property = fc.property(formats, fc.integer({ min: 2, max: 65 }), fc.nat(), (f, n, seed) => {
    const random = seededRandom(seed);
    const mishap = (stage) => (random.below(8) ? stage : withdraw(stage, 1 + random.below(n)));
    const done = playBracket(stageOf(f, n), () => random.below(2) === 0, mishap);
    expect(resolveBracket(done).filter(({ state }) => state === 'waiting')).toEqual([]);
    expect(bracketPlaces(done).filter(({ place }) => place === 1)).toHaveLength(1);
    expect(bracketPlaces(done)).toHaveLength(n);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

describe('qualifiers', () => {
  it('from the same group meet as late as the bracket allows', () => {
    for (let groups = 2; groups <= 8; groups++) {
      for (let count = 2; count <= groups * 4; count++) {
        const random = seededRandom(groups, count);
        const turn = range(4).map(() => random.below(groups));
        const groupOf = (index) => (index + turn[Math.floor(index / groups)]) % groups;
        const seeded = seedApart(
          range(count).map((entrant) => ({ entrant, group: groupOf(entrant) })),
        );
        const order = seedOrder(bracketSize(count));
        const line = (entrant) => order.indexOf(seeded.indexOf(entrant) + 1);
        for (const mates of Map.groupBy(range(count), groupOf).values()) {
          const latest = Math.log2(order.length) - Math.ceil(Math.log2(mates.length)) + 1;
          const meetings = allPairs(mates).map(([a, b]) => 32 - Math.clz32(line(a) ^ line(b)));
          expect(Math.min(...meetings)).toBeGreaterThanOrEqual(latest);
        }
      }
    }
  });

  const groupStage = playOut(
    stageOf({ kind: 'round-robin', cycles: 1, groups: 3 }, 13),
    seededRandom(2),
  );

  it('are the winners first, then the best runners-up', () => {
    const { seeded } = qualifiers(groupStage, 4);
    const ranked = (rank) => groupTables(groupStage).map(({ rows }) => rows[rank - 1].entrant);
    expect(seeded.slice(0, 3).sort()).toEqual(ranked(1).sort());
    expect(ranked(2)).toContain(seeded[3]);
  });

  it('pass over whoever withdrew, and report a tie for the last place', () => {
    const stage = stageOf({ kind: 'swiss', rounds: 1 }, 6, { matches: rounds('1>2, 3>4, 5>6') });
    expect(qualifiers(stage, 2).tiedAtCut).toEqual([1, 3, 5]);
    expect(qualifiers(withdraw(stage, 1), 2)).toMatchObject({ seeded: [3, 5], tiedAtCut: [] });
  });

  it('leave the group tables as they were by withdrawing from the knockout', () => {
    const [first] = qualifiers(groupStage, 4).seeded;
    expect(groupTables(withdraw(groupStage, first))).toEqual(groupTables(groupStage));
  });

  it('are placed above everyone who stayed in the groups', () => {
    const { seeded } = qualifiers(groupStage, 4);
    const entrants = seeded.map((id, index) => ({ id, seed: index + 1 }));
    const places = overallPlaces([
      groupStage,
      playBracket(stageOf(KNOCKOUT, 0, { entrants }), bySeeding),
    ]);
    expect(places.slice(0, 5).map(({ place }) => place)).toEqual([1, 2, 3, 3, 5]);
    expect(places.slice(0, 4).map(({ entrant }) => entrant)).toEqual(
      expect.arrayContaining(seeded),
    );
    expect(places).toHaveLength(13);
  });
});
