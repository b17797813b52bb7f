// Four groups; twelve go through to a bracket laid out by hand; the last three play a round robin.
import { expect, it } from 'vitest';
import { usualRules } from '#club/games/rules';
import { setSlip } from '#club/sheets/slips';
import { finishTournament } from '#club/tournaments/finish';
import { translatorFor } from '#language/translator';
import { reopened, testClub } from '../../support/club';
import { layoutOf } from '../../support/plans';
import { pairing, testTournament } from '../../support/tournament';

const { say } = translatorFor('en');

const PLAN = [
  { format: { kind: 'round-robin', cycles: 1, groups: 4 }, qualifiers: 12 },
  {
    format: {
      kind: 'knockout',
      thirdPlace: false,
      survivors: 3,
      layout: layoutOf('A1 B3 C2 D2 B1 A3 C1 D3 D1 C3 A2 B2'),
    },
    qualifiers: null,
  },
  { format: { kind: 'round-robin', cycles: 1, groups: 1 }, qualifiers: null },
] as const;

/** The winner drops `lost` games first, and every game ends 21–15. */
function beat(desk, match, winner, lost = 0) {
  const gameTo = (isWinners) => ({
    scores: match.sides.map(({ name }) => ((name === winner) === isWinners ? '21' : '15')),
    stopped: false,
  });
  const games = [...Array(lost).fill(false), true, true, true].map(gameTo);
  desk.do(setSlip, { matchId: match.id, unit: 'points', games });
}

it('plays firsts against thirds and seconds against seconds, down to a table of three', () => {
  const club = testClub();
  const rules = usualRules(club, { kind: 'scopone' });
  const length = { kind: 'best-of', games: 5, deciderTarget: null } as const;
  const desk = testTournament(16, PLAN, { club, rules, length }).draw();
  const playTables = (winners) => {
    const { atTables } = desk.round;
    atTables.forEach((match, at) => beat(desk, match, winners[at], at % 3));
    return atTables.map(pairing);
  };

  // In the groups the earlier letter wins. They are dealt there and back: AHIP, BGJO, CFKN, DELM.
  for (const match of desk.contests)
    beat(desk, match, match.sides.map(({ name }) => name).sort()[0]);
  expect(desk.standings.tables.map(({ rows }) => rows.map(({ name }) => name).join(''))).toEqual([
    'AHIP',
    'BGJO',
    'CFKN',
    'DELM',
  ]);

  expect(desk.draw().round.idle).toEqual([]);
  expect(playTables([...'JFBCDG'])).toEqual(['A–J', 'F–E', 'B–I', 'C–L', 'D–K', 'H–G']);
  expect(playTables([...'JCG'])).toEqual(['J–F', 'B–C', 'D–G']);

  // Each wins once. In points: J beats C 3–0 (+18), C beats G 3–2 (+6), G beats J 3–1 (+12).
  // So J has +6, G +6 and C −12; J has scored 63 + 66 = 129, and G 87 + 78 = 165.
  const before = desk.contests.length;
  const last = desk.draw().contests.slice(before);
  for (const [winner, loser, lost] of [
    ['J', 'C', 0],
    ['C', 'G', 2],
    ['G', 'J', 1],
  ]) {
    const match = last.find((each) => [winner, loser].every((n) => pairing(each).includes(n)));
    beat(desk, match, winner, lost);
  }
  desk.do(finishTournament, {});
  desk.club = reopened(club);

  const { rows, tables } = desk.standings;
  const namesAt = (place) => rows.flatMap(({ rank, name }) => (rank === place ? name : [])).sort();
  expect([1, 2, 3, 4, 7, 13].map((place) => namesAt(place).join(''))).toEqual([
    'G',
    'J',
    'C',
    'BDF',
    'AEHIKL',
    'MNOP',
  ]);
  expect(tables.slice(0, 2).map(({ title }) => say(title))).toEqual([
    'Stage 3: Round robin',
    'Stage 1: Group A',
  ]);
  expect([0, 3, 6, 12].map((at) => say(rows[at].reason))).toEqual([
    'Round robin: place 1',
    'Round of 6: went out',
    'Round of 12: went out',
    'Did not qualify for the knockout',
  ]);
});
