// Faults reported against other tournament programs, each kept as a case.
import { expect, test } from 'vitest';
import { undo } from '#club/history/undo';
import { addDeal } from '#club/sheets/deals';
import { comeBack, withdraw } from '#club/tournaments/comings-and-goings';
import { deleteRound, drawNext } from '#club/tournaments/draw';
import { nameEntrant, seedEntrants } from '#club/tournaments/entries';
import { changeSettings } from '#club/tournaments/settings';
import { swapEntrants } from '#club/tournaments/swap';
import { damagedUnderWay } from '#club/tournaments/under-way';
import type { MatchView } from '#club/tournaments/views/match';
import { tournamentsUnderWay } from '#club/tournaments/views/overview';
import { tresetteRules } from '#engine/games/tresette/rules';
import { contentsOf, refusalFrom, reopened } from '#test/support/club';
import { pairing, testTournament, type Desk } from '#test/support/tournament';

const SWISS = { kind: 'swiss', rounds: 3 } as const;
const KNOCKOUT = { kind: 'knockout', thirdPlace: false } as const;
const ROUND_ROBIN = { kind: 'round-robin', cycles: 1, groups: 1 } as const;

function drawnIn(desk: Desk) {
  const { matches, idle } = desk.round;
  const seated = matches.flatMap((match) => match.sides.map((side) => side.name));
  return [...seated, ...idle.map(({ entrant }) => entrant.name)].sort();
}

/** The first side takes 10 points in each deal. */
function deal(desk: Desk, { id: matchId }: MatchView, deals: number) {
  for (let row = 0; row < deals; row++) {
    const typed = { kind: 'tresette', counts: ['30', '4'], unit: 'thirds' } as const;
    desk.do(addDeal, { matchId, game: 1, row, deal: typed });
  }
}

test('undoing the winning deal reopens the game, its table and the standings', () => {
  const desk = testTournament(3, ROUND_ROBIN, { tableCount: 1 }).draw();
  const [match] = desk.round.atTables;
  deal(desk, match!, 3);
  expect(desk.standings.rows[0]).toMatchObject({ name: match!.sides[0]!.name, won: 1, for: 90 });
  expect(desk.round.atTables[0]!.id).not.toBe(match!.id);

  undo(desk.club);
  expect(desk.round.atTables).toMatchObject([
    { id: match!.id, table: 1, status: 'playing', sides: [{ runningScore: 60, gamesWon: 0 }, {}] },
  ]);
  expect(desk.standings.rows.map((row) => row.points)).toEqual([0, 0, 0]);
});

test('lowering the target decides a game at once, and the winner moves on', () => {
  const desk = testTournament(4, KNOCKOUT, { rules: tresetteRules({ target: 41 }) }).draw();
  deal(desk, desk.match('A', 'D'), 4);
  desk.do(changeSettings, { rules: tresetteRules({ target: 31 }) });
  expect(desk.contests.map(pairing)).toEqual(['A–D', 'B–C', 'A–?']);
});

test('two teams of one name are credited apart', () => {
  const desk = testTournament(2, ROUND_ROBIN);
  const [first, second] = [desk.id('A'), desk.id('B')];
  desk.do(nameEntrant, { entrantId: second, name: 'A' });
  const [match] = desk.draw().contests;
  desk.win(match!, match!.sides[0]!.entrants[0]!.id === second ? 0 : 1);
  expect(desk.standings.rows).toMatchObject([
    { entrant: second, name: 'A', points: 2 },
    { entrant: first, name: 'A', points: 0 },
  ]);
});

test('a damaged tournament is reported, and the others still open', () => {
  const damaged = testTournament(4, SWISS, { name: 'Damaged' }).draw();
  const sound = testTournament(4, SWISS, { name: 'Sound', club: damaged.club }).draw();
  const damage = `UPDATE stages SET format = '{"kin' WHERE tournament_id = ?`;
  damaged.club.db.$client.prepare(damage).run(damaged.tournamentId);

  sound.club = reopened(sound.club);
  expect(tournamentsUnderWay(sound.club)).toMatchObject([{ name: 'Sound' }]);
  expect(damagedUnderWay(sound.club)).toMatchObject([{ name: 'Damaged' }]);
  expect(sound.playTables().standings.rows[0]!.points).toBe(2);
});

test('deleting a round with a bye leaves everything as it was before that round', () => {
  const desk = testTournament(5, SWISS).draw().playTables();
  const before = contentsOf(desk.club);
  expect(desk.draw().round.idle).toMatchObject([{ kind: 'bye' }]);
  desk.do(deleteRound, { roundId: desk.round.id });
  expect(contentsOf(desk.club)).toEqual(before);
});

test('a result stands after a withdrawal and a restart, and all the others are seated once', () => {
  const desk = testTournament(6, SWISS).draw().playTables();
  desk.do(withdraw, { entrantId: desk.id('A') }, true);
  desk.club = reopened(desk.club);
  desk.draw();
  expect(desk.row('A')).toMatchObject({ won: 1, for: 63, against: 30, withdrawn: true });
  expect(drawnIn(desk)).toEqual(['B', 'C', 'D', 'E', 'F']);
});

test('leaving after the next round was drawn offers to pair again or to forfeit', () => {
  const desk = testTournament(5, SWISS).draw().playTables().draw();
  const [leaver, opponent] = desk.round.matches[0]!.sides.map((side) => side.name!);
  const entrantId = desk.id(leaver!);
  expect(refusalFrom(() => desk.do(withdraw, { entrantId })).code).toBe('tournament.drawn-match');

  const { points, for: scored } = desk.row(opponent!);
  desk.do(withdraw, { entrantId, drawnMatch: 'forfeit' });
  expect(desk.row(opponent!)).toMatchObject({ points: points + 2, for: scored });

  undo(desk.club);
  desk.do(withdraw, { entrantId, drawnMatch: 'pair-again' });
  expect(drawnIn(desk)).toEqual([...'ABCDE'].filter((name) => name !== leaver));
  expect(desk.round.idle).toEqual([]);
});

test('the rounds missed between leaving and coming back score nothing', () => {
  const desk = testTournament(6, SWISS).draw().playTables();
  desk.do(withdraw, { entrantId: desk.id('A') }, true);
  desk.draw().playTables();
  desk.do(comeBack, { entrantId: desk.id('A') });
  expect(drawnIn(desk.draw())).toEqual([...'ABCDEF']);
  expect(desk.playTables().row('A')).toMatchObject({ played: 2, points: 4, withdrawn: false });
});

test('a corrected semi-final replaces the finalist, asking first if the final has scores', () => {
  const desk = testTournament(4, KNOCKOUT).draw().playTables();
  desk.beat('D', 'A');
  expect(desk.round.atTables.map(pairing)).toEqual(['D–B']);

  deal(desk, desk.match('D', 'B'), 1);
  const before = contentsOf(desk.club);
  expect(refusalFrom(() => desk.beat('C', 'B'))).toMatchObject({
    code: 'tournament.later-results',
    consequences: [{ params: { round: 2, sides: 'D – B' } }],
  });
  expect(contentsOf(desk.club)).toEqual(before);

  desk.beat('D', 'A', 15);
  expect(desk.match('D', 'B').sides[0]!.runningScore).toBe(30);
  desk.beat('C', 'B', 10, true);
  expect(desk.match('D', 'C').sides.map((side) => side.runningScore)).toEqual([null, null]);
});

test('a withdrawal during the knockout leaves the finished groups as they were', () => {
  const plan = [
    { format: { ...ROUND_ROBIN, groups: 2 }, qualifiers: 4 },
    { format: KNOCKOUT, qualifiers: null },
  ];
  const desk = testTournament(8, plan).draw().playWhatIsDrawn().draw();
  const figures = () =>
    desk.standings.tables.map(({ rows }) => rows.map((row) => ({ ...row, withdrawn: null })));
  const before = figures();
  desk.do(withdraw, { entrantId: desk.id('A') }, true);
  expect(figures()).toEqual(before);
  expect(desk.overview.qualifiersChanged).toBe(false);
  expect(desk.contests.filter(({ status }) => status === 'forfeited').map(pairing)).toEqual([
    'A–C',
  ]);
});

test('editing seeds keeps the results of untouched matches', () => {
  const desk = testTournament(8, KNOCKOUT).draw();
  desk.beat('H', 'A');
  const played = desk.match('A', 'H');
  desk.do(swapEntrants, { roundId: desk.round.id, first: desk.id('B'), second: desk.id('E') });
  expect(desk.round.matches.map(pairing)).toEqual(['A–H', 'D–B', 'E–G', 'C–F']);
  expect(desk.match('A', 'H')).toEqual(played);
});

test('nobody waits to play a bye in a double elimination of seven', () => {
  const desk = testTournament(7, { kind: 'double-elimination', secondFinal: true });
  desk.draw().playWhatIsDrawn();
  expect(desk.overview).toMatchObject({ next: { kind: 'finish' }, matches: 12 });
  expect(desk.standings.rows.map((row) => row.lost)).toEqual([0, 2, 2, 2, 2, 2, 2]);
});

test('both meetings count when two tied sides won one each', () => {
  const desk = testTournament(2, { ...ROUND_ROBIN, cycles: 2 }).draw();
  for (const [leg, match] of desk.contests.entries()) {
    const scores = leg === 0 ? { A: 10, B: 21 } : { A: 21, B: 20 };
    desk.score(
      match,
      match.sides.map((side) => scores[side.name]),
    );
  }
  expect(desk.standings.rows).toMatchObject([
    { name: 'B', points: 2, decidedBy: 'head-to-head' },
    { name: 'A', points: 2 },
  ]);
});

test.each(['ABC', 'CBA', 'BCA'])('a circle of wins, entered as %s, is level', (order) => {
  const desk = testTournament(3, ROUND_ROBIN);
  desk.do(seedEntrants, { order: [...order].map((name) => desk.id(name)) });
  desk.draw();
  for (const winner of order) desk.beat(winner, { A: 'B', B: 'C', C: 'A' }[winner]!);
  expect(desk.standings.rows.map((row) => row.rank)).toEqual([1, 1, 1]);
});

test('pairing clicked twice makes one round', () => {
  const desk = testTournament(6, SWISS);
  for (const roundsDrawn of [0, 1]) {
    desk.do(drawNext, { roundsDrawn });
    const second = refusalFrom(() => desk.do(drawNext, { roundsDrawn }));
    expect(second.code).toBe('tournament.already-drawn');
    expect(desk.playTables().overview.roundsDrawn).toBe(roundsDrawn + 1);
  }
});
