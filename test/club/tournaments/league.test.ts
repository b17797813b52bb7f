import { expect, test } from 'vitest';
import { comeBack, withdraw } from '#club/tournaments/comings-and-goings';
import { fixturesDue, moveRound, postponeFixture } from '#club/tournaments/fixtures';
import { choosePlan } from '#club/tournaments/plan';
import { refusalFrom } from '#test/support/club';
import { testTournament, type Desk } from '#test/support/tournament';

// The test club's today is 15 January 2027.
function league(entrants: number, cycles: 1 | 2 = 1, breaks = []) {
  const settings = {
    kind: 'league',
    date: '2027-01-08',
    calendar: { daysBetween: 7, breaks },
  } as const;
  return testTournament(entrants, { kind: 'round-robin', cycles, groups: 1 }, settings).draw();
}

const dates = (desk: Desk) => [...new Set(desk.contests.map((match) => match.date!.slice(5)))];
const due = (desk: Desk) =>
  fixturesDue(desk.club).map(({ date, overdue }) => date.slice(5) + (overdue ? ' overdue' : ''));

test('every fixture is drawn at once, with dates that skip the breaks', () => {
  const desk = league(4, 2, [{ from: '2027-01-20', to: '2027-01-31' }]);
  expect(dates(desk)).toEqual(['01-08', '01-15', '02-05', '02-12', '02-19', '02-26']);
  expect(desk.contests.map((match) => match.table)).toEqual(Array(12).fill(null));
});

test('fixtures are played in any order, and the table shows what is left', () => {
  const desk = league(4);
  const last = desk.contests.at(-1)!;
  desk.score(last, [21, 5]);
  expect(desk.standings.rows[0]).toMatchObject({ name: last.sides[0]!.name, played: 1, toPlay: 2 });
  expect(desk.standings.rows[2]).toMatchObject({ played: 0, toPlay: 3 });
});

test('fixtures are due a week ahead, and overdue until played or postponed', () => {
  const desk = league(4, 2);
  const [first, second] = desk.contests;
  expect(due(desk)).toEqual(['01-08 overdue', '01-08 overdue', '01-15', '01-15', '01-22', '01-22']);

  desk.win(first!, 0);
  desk.do(postponeFixture, { matchId: second!.id, date: '2027-01-19' });
  desk.do(moveRound, { roundId: desk.overview.rounds[2]!.id, date: '2027-03-01' });
  expect(due(desk)).toEqual(['01-15', '01-15', '01-19']);
  expect(desk.contests[1]).toMatchObject({ date: '2027-01-19', postponedFrom: '2027-01-08' });
});

test('a late entry changes no fixture already in the calendar', () => {
  const desk = league(4);
  const before = desk.contests;
  desk.enterLate('Z');
  expect(desk.contests.slice(0, before.length)).toEqual(before);
  expect(dates(desk).slice(3)).toEqual(['01-29', '02-05', '02-12', '02-19']);
});

test('a pair that comes back plays the fixtures from today on', () => {
  const desk = league(4);
  desk.do(withdraw, { entrantId: desk.id('A') }, true);
  desk.do(comeBack, { entrantId: desk.id('A') });
  expect(desk.row('A')).toMatchObject({ lost: 1, toPlay: 2 });
});

test('a league is a round robin', () => {
  const plan = [{ format: { kind: 'swiss', rounds: 3 }, qualifiers: null }] as const;
  expect(refusalFrom(() => league(4).do(choosePlan, { plan })).code).toBe(
    'tournament.league-format',
  );
});

test('Undo calls a later stage’s round by the number that it is shown with', () => {
  const format = { kind: 'round-robin', cycles: 1, groups: 1 } as const;
  const plan = [
    { format, qualifiers: 3 },
    { format, qualifiers: null },
  ];
  const desk = testTournament(4, plan, { kind: 'league', date: '2027-01-08' }).draw();
  for (const match of desk.contests) desk.win(match, 0);
  const round = desk.draw(true).overview.rounds.find(({ stage }) => stage === 2)!;
  desk.do(moveRound, { roundId: round.id, date: '2027-03-01' });
  expect(round.name.params).toEqual({ number: 4 });
  expect(desk.club.history.done.at(-1)!.label.params.round).toBe(4);
});
