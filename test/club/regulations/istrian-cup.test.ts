// A match is Tresette to 61 without declarations, then Briscola, then if level a Tresette bella.
import { expect, it } from 'vitest';
import { chooseRegulation } from '#club/regulations/kept';
import { setSlip } from '#club/sheets/slips';
import { sheetView } from '#club/sheets/view';
import { finishTournament } from '#club/tournaments/finish';
import { choosePlan } from '#club/tournaments/plan';
import { changeSettings } from '#club/tournaments/settings';
import { setUpView } from '#club/tournaments/views/set-up';
import { reopened, testClub } from '../../support/club';
import { testTournament } from '../../support/tournament';

const ALL_MEET = { kind: 'round-robin', cycles: 1, groups: 1 } as const;
const FINAL = { kind: 'knockout', thirdPlace: false } as const;

// A, C and D win two matches each. Only Tresette's points count for and against, so:
//   D  −21 +20 +41 = +40      C  +21 −10 +11 = +22      A  −20 +10 = −10      B  −11 −41 = −52
// D and C play the final, which C wins: C, D, A, B.
const SLIPS = {
  'C–D': ['61-40', '2-0'],
  'D–A': ['50-61', '2-1', '61-30'],
  'A–C': ['61-55', '0-2', '62-58'],
  'C–B': ['61-50', '2-1'],
  'D–B': ['61-20', '2-0'],
  'A–B': ['games 2-1'],
};

function write(desk, match, pair, lines) {
  const inOrder = (line) => {
    const scores = line.replace('games ', '').split('-');
    return match.sides[0].name === pair[0] ? scores : scores.toReversed();
  };
  const games = lines.map((line) => ({
    [line.startsWith('games') ? 'gamesWon' : 'scores']: inOrder(line),
    stopped: false,
  }));
  expect(desk.do(setSlip, { matchId: match.id, unit: 'points', games })).toEqual({
    finished: true,
  });
}

it('runs the cup, and counts only Tresette for and against', () => {
  const desk = testTournament(4, ALL_MEET, { club: testClub({ scoring: 'classic' }) });
  desk.do(chooseRegulation, { usual: 'istrian-cup' });
  const plan = [
    { format: ALL_MEET, qualifiers: 2 },
    { format: FINAL, qualifiers: null },
  ];
  desk.do(choosePlan, { plan });
  const { standingsRules } = setUpView(desk.club, desk.ref).settings;
  desk.do(changeSettings, { standingsRules: { ...standingsRules, tiebreaks: ['difference'] } });
  desk.draw();

  const { slip } = sheetView(desk.club, desk.match('A', 'B').id);
  expect(slip.map(({ kind, goal, unusual }) => [kind, goal.params.target, unusual.length])).toEqual(
    [
      ['partnership', 61, 1],
      ['briscola', 2, 0],
      ['partnership', 61, 1],
    ],
  );

  for (const [pair, lines] of Object.entries(SLIPS)) {
    write(desk, desk.match(...pair.split('–')), pair, lines);
  }
  expect(
    desk.standings.rows.map((row) => [row.name, row.won, (row.for - row.against) / 3]),
  ).toEqual([
    ['D', 2, 40],
    ['C', 2, 22],
    ['A', 2, -10],
    ['B', 0, -52],
  ]);

  write(desk, desk.draw().round.atTables[0], 'C–D', ['30-61', '2-0', '61-60']);
  desk.do(finishTournament, {});
  desk.club = reopened(desk.club);
  expect(desk.standings.rows.map(({ name, rank }) => `${rank} ${name}`)).toEqual([
    '1 C',
    '2 D',
    '3 A',
    '4 B',
  ]);
});
