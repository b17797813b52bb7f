// Later results of a bracket wait while a match before them is undecided.
import { expect, test } from 'vitest';
import { reopenGame, setFinalScore } from '#club/sheets/endings';
import { clearSheet } from '#club/sheets/upkeep';
import { withdraw } from '#club/tournaments/comings-and-goings';
import { finishTournament } from '#club/tournaments/finish';
import { payAgain } from '#club/tournaments/late-entry';
import { refusalFrom } from '#test/support/club';
import { pairing, testTournament, type Desk } from '#test/support/tournament';

const KNOCKOUT = { kind: 'knockout', thirdPlace: true } as const;
const DOUBLE = { kind: 'double-elimination', secondFinal: true } as const;

const results = (desk: Desk) => desk.contests.map((match) => `${pairing(match)} ${match.status}`);
const named = (work) => refusalFrom(work).consequences!.map(({ params }) => params.sides);

test('a semi-final corrected from 2–0 to 2–1, game by game, keeps the final and third place', () => {
  const length = { kind: 'best-of-three', deciderTarget: null } as const;
  const desk = testTournament(4, KNOCKOUT, { length }).draw();
  const score = ({ id: matchId }, game, ...scores) =>
    desk.do(setFinalScore, { matchId, game, scores, unit: 'points', stopped: false });
  for (const match of desk.contests) for (const game of [1, 2]) score(match, game, '21', '10');
  const before = results(desk);

  score(desk.match('A', 'D'), 2, '10', '21');
  expect(desk.overview.waitingResults.map(({ params }) => params.sides)).toEqual([
    'A – B',
    'D – C',
  ]);
  expect(desk.row('A').reason!.key).toBe('tournament.why.toPlayRound');
  expect(named(() => score(desk.match('A', 'D'), 3, '10', '21'))).toEqual(['A – B', 'D – C']);

  score(desk.match('A', 'D'), 3, '21', '10');
  expect(results(desk)).toEqual(before);
  expect(desk.overview).toMatchObject({ waitingResults: [], next: { kind: 'finish' } });
});

test.each([KNOCKOUT, DOUBLE])('any match of a $kind can be cleared and typed again', (format) => {
  const desk = testTournament(7, format).draw().playWhatIsDrawn();
  const [before, standings] = [results(desk), desk.standings];
  for (const match of desk.contests) {
    desk.do(clearSheet, { matchId: match.id });
    desk.score(
      match,
      match.sides.map((side) => side.score! / 3),
    );
    expect(results(desk)).toEqual(before);
  }
  expect(desk.standings).toEqual(standings);
});

test('when the other side wins, one question names every result that followed', () => {
  const desk = testTournament(8, KNOCKOUT).draw().playWhatIsDrawn();
  desk.do(reopenGame, { matchId: desk.match('D', 'E').id, game: 1 });
  expect(named(() => desk.beat('E', 'D'))).toEqual(['A – D', 'A – B', 'D – C']);
  desk.beat('E', 'D', 10, true);
  expect(results(desk).slice(4)).toEqual([
    'A–E playing',
    'B–C finished',
    '?–B undecided',
    '?–C undecided',
  ]);
});

test('a match under way that waits gives up its table', () => {
  const desk = testTournament(4, KNOCKOUT, { length: { kind: 'two-games' } }).draw();
  for (const match of desk.round.atTables) desk.win(match, 0);
  desk.score(desk.match('A', 'B'), [21, 10]);
  desk.do(clearSheet, { matchId: desk.match('A', 'D').id });
  expect(desk.round.atTables.map(pairing)).toEqual(['A–D']);
  desk.win(desk.match('A', 'D'), 0);
  expect(desk.round.atTables.map(pairing)).toContain('A–B');
  expect(desk.match('A', 'B').sides[0]!.gamesWon).toBe(1);
});

test('a place bought by paying again waits too', () => {
  const desk = testTournament(9, KNOCKOUT).draw();
  desk.beat('H', 'I');
  desk.beat('A', 'H');
  desk.do(payAgain, { entrantId: desk.id('H') });
  const before = desk.contests.map(pairing);
  desk.do(clearSheet, { matchId: desk.match('H', 'I').id });
  desk.beat('H', 'I');
  expect(desk.contests.map(pairing)).toEqual(before);
});

const lapsing = (desk: Desk) =>
  refusalFrom(() => desk.do(finishTournament, {}))
    .consequences.filter(({ key }) => key !== 'tournament.crownedLine')
    .filter(({ key }) => key !== 'tournament.matchLine')
    .map(({ key, params }) => `${key} ${params.sides}`);

test('finishing early names the results that are still waiting', () => {
  const desk = testTournament(4, KNOCKOUT).draw().playWhatIsDrawn();
  desk.do(clearSheet, { matchId: desk.match('A', 'D').id });
  expect(lapsing(desk)).toEqual(['tournament.strandedLine A – B', 'tournament.strandedLine D – C']);
});

test('a walkover in a knockout that is given up unplayed makes no champion', () => {
  const desk = testTournament(5, [
    { format: { kind: 'round-robin', cycles: 1, groups: 1 }, qualifiers: 4 },
    { format: KNOCKOUT, qualifiers: null },
  ]);
  desk.draw().playWhatIsDrawn().draw();
  desk.do(withdraw, { entrantId: desk.id('B') }, true);
  expect(lapsing(desk)).toEqual(['tournament.lapsedLine B – C']);
  desk.do(finishTournament, {}, true);
  expect(desk.overview.winners).toEqual(['A']);
});
