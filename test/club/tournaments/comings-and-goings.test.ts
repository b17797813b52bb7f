import { describe, expect, test } from 'vitest';
import { mergePeople } from '#club/members/merge';
import { addPerson } from '#club/members/roster';
import { addDeal } from '#club/sheets/deals';
import { clearSheet } from '#club/sheets/upkeep';
import { sheetView } from '#club/sheets/view';
import { checkIn, comeBack, substitute, withdraw } from '#club/tournaments/comings-and-goings';
import { drawNext, pairAgain } from '#club/tournaments/draw';
import { finishTournament, reopenTournament } from '#club/tournaments/finish';
import { fixTable, setForfeit } from '#club/tournaments/rulings';
import { tresetteRules } from '#engine/games/tresette/rules';
import { refusalFrom, run } from '#test/support/club';
import { pairing, testTournament, type Desk } from '#test/support/tournament';

const SWISS = { kind: 'swiss', rounds: 3 } as const;
const DANISH = { kind: 'danish', rounds: 3 } as const;
const KNOCKOUT = { kind: 'knockout', thirdPlace: false } as const;
const ROUND_ROBIN = { kind: 'round-robin', cycles: 1, groups: 1 } as const;
const DOUBLE = { kind: 'double-elimination', secondFinal: false } as const;
// The test club's today is 15 January 2027.
const LEAGUE = { kind: 'league', date: '2027-01-08' } as const;

const room = (desk: Desk) => desk.round.atTables.map((match) => `${match.table} ${pairing(match)}`);
const leave = (desk: Desk, name: string, drawnMatch?: 'forfeit' | 'pair-again') =>
  desk.do(withdraw, { entrantId: desk.id(name), drawnMatch }, true);
const back = (desk: Desk, name: string) => desk.do(comeBack, { entrantId: desk.id(name) });
const tick = (desk: Desk, name: string, present: boolean) =>
  desk.do(checkIn, { entrantIds: [desk.id(name)], present });
const playersOf = (desk: Desk, matchId: number) =>
  sheetView(desk.club, matchId).sides.flatMap((side) => side.players.map(({ name }) => name));

function fromHat(desk: Desk, order: string) {
  const hat = [...order].map((name) => desk.id(name));
  desk.do(drawNext, { roundsDrawn: desk.overview.roundsDrawn, hat });
  return desk;
}

function oneDeal(desk: Desk, matchId: number) {
  const deal = { kind: 'tresette', counts: ['30', '4'], unit: 'thirds' } as const;
  desk.do(addDeal, { matchId, game: 1, row: 0, deal });
}

describe.each([SWISS, ROUND_ROBIN, KNOCKOUT, DOUBLE])('leaving a $kind', (format) => {
  test('a result of someone who has left can be taken back and typed again', () => {
    const desk = testTournament(4, format).draw();
    const match = desk.match('D');
    const opponent = match.sides.find(({ name }) => name !== 'D')!.name!;
    desk.beat('D', opponent);
    if (format === SWISS) desk.playTables();
    leave(desk, 'D');
    if (format === SWISS) desk.draw();
    const others = room(desk).filter((table) => !table.includes(opponent));

    desk.do(clearSheet, { matchId: match.id }, true);
    expect(sheetView(desk.club, match.id).lock).toBeNull();
    expect(room(desk)).toEqual(expect.arrayContaining(others));
    desk.beat('D', opponent, 15);
    expect(desk.row('D')).toMatchObject({ won: 1, for: 63, against: 45 });
  });

  test.each([2, 4])('in mid-match asks first, and a return resumes it: %i entrants', (size) => {
    const desk = testTournament(size, format === SWISS ? { ...SWISS, rounds: 1 } : format).draw();
    const { id } = desk.match('B');
    oneDeal(desk, id);
    const before = desk.match('B');
    const question = refusalFrom(() => desk.do(withdraw, { entrantId: desk.id('B') }));
    expect(question.code).toBe('tournament.withdraw-forfeits');
    expect(question.consequences![0]!.key).toBe('tournament.withdraw.underWayLine');

    leave(desk, 'B');
    expect(desk.match('B').status).toBe('forfeited');
    back(desk, 'B');
    expect(desk.match('B')).toEqual(before);
  });
});

test('a match left half played is kept when the round is paired again', () => {
  const desk = fromHat(testTournament(6, SWISS), 'ABCDEF');
  oneDeal(desk, desk.match('A').id);
  leave(desk, 'A');
  desk.do(pairAgain, { roundId: desk.round.id, drawSeed: null });
  back(desk, 'A');
  expect(desk.match('A', 'B').sides[0]!.runningScore).toBe(30);
});

test('leaving a league first lists what will be forfeited, and marks what is overdue', () => {
  const desk = testTournament(8, ROUND_ROBIN, LEAGUE).draw();
  const { params, consequences } = refusalFrom(() =>
    desk.do(withdraw, { entrantId: desk.id('A') }),
  );
  expect(params).toEqual({ name: 'A', count: 7 });
  expect(consequences!.map(({ key }) => key.includes('overdue'))).toEqual([
    true,
    ...Array(6).fill(false),
  ]);
  expect(desk.row('A')).toMatchObject({ withdrawn: false, toPlay: 7 });
});

describe('a return', () => {
  test('lifts no forfeit that the organiser gave', () => {
    const desk = fromHat(testTournament(4, SWISS), 'ABCD');
    oneDeal(desk, desk.match('A').id);
    desk.do(setForfeit, { matchId: desk.match('A').id, absent: [0] });
    leave(desk, 'A');
    back(desk, 'A');
    expect(desk.match('A').status).toBe('forfeited');
  });

  test('finds that the opponent has left meanwhile', () => {
    const desk = testTournament(4, ROUND_ROBIN).draw();
    for (const name of 'AB') leave(desk, name);
    back(desk, 'A');
    expect(desk.row('A')).toMatchObject({ won: 1, lost: 0, toPlay: 2 });
  });

  test('costs no result of an opponent who has played on in the bracket', () => {
    const desk = testTournament(8, KNOCKOUT).draw();
    leave(desk, 'H');
    desk.beat('D', 'E');
    desk.beat('A', 'D');
    back(desk, 'H');
    expect([desk.match('H').status, desk.match('A', 'D').status]).toEqual([
      'forfeited',
      'finished',
    ]);
  });
});

test('a walkover that has gone by outlasts the retyping of the match before it', () => {
  const desk = testTournament(8, KNOCKOUT).draw().playTables();
  leave(desk, 'D');
  desk.playWhatIsDrawn();
  back(desk, 'D');
  const before = desk.standings;
  desk.do(clearSheet, { matchId: desk.match('A', 'H').id });
  desk.beat('A', 'H');
  expect(desk.standings).toEqual(before);
});

test('whoever has left forfeits a bracket’s match once the opponent is known', () => {
  const desk = testTournament(4, KNOCKOUT).draw();
  desk.beat('A', 'D');
  leave(desk, 'A');
  expect(desk.contests.at(-1)!.status).toBe('undecided');
  desk.beat('B', 'C');
  expect(desk.match('A', 'B').sides.map((side) => side.forfeited)).toEqual([true, false]);
});

describe.each([SWISS, DANISH])('arriving during a round of a $kind', (format) => {
  const ways = {
    'a tick': [(desk) => tick(desk, 'F', false), (desk) => tick(desk, 'F', true)],
    'a return': [(desk) => leave(desk, 'F'), (desk) => back(desk, 'F')],
  };

  test.each(Object.entries(ways))('by %s, one plays whoever had the bye', (_, [go, come]) => {
    const desk = testTournament(6, format);
    go(desk);
    come(fromHat(desk, 'ABCDE'));
    expect(room(desk).slice(0, 2)).toEqual(['1 A–B', '2 C–D']);
    expect(desk.match('E', 'F').table).toBe(3);
    expect([desk.round.idle, desk.row('E').points]).toEqual([[], 0]);
  });

  test('two late entries get a new table, and the others stay', () => {
    const desk = fromHat(testTournament(4, format), 'ABCD');
    for (const name of 'YZ') desk.enterLate(name);
    expect(room(desk).slice(0, 2)).toEqual(['1 A–B', '2 C–D']);
    expect(desk.match('Y', 'Z').table).toBe(3);
  });

  test('after the last result, one waits for the next round', () => {
    const desk = fromHat(testTournament(5, format), 'ABCDE').playTables();
    desk.enterLate('Z');
    expect([room(desk), desk.row('E').points]).toEqual([[], 2]);
  });
});

test('a return makes no Swiss rematch with whoever has the bye', () => {
  const desk = fromHat(testTournament(6, SWISS), 'ABCDEF').playTables();
  leave(desk, 'F');
  back(fromHat(desk, 'ACBDE'), 'F');
  expect(desk.round.idle).toMatchObject([{ kind: 'bye', entrant: { name: 'E' } }]);
});

test.each([
  ['drawn-partners', 'partnership', 4],
  ['tables', 'terziglio', 3],
  ['tables', 'chiamata', 5],
] as const)('in %s of %s, latecomers fill a table with those who rest', (kind, variant, seats) => {
  const settings = { entrantSize: 1, rules: tresetteRules({ variant }) };
  const desk = testTournament(2 * seats - 2, { kind, rounds: 3 }, settings).draw();
  const [first] = room(desk);
  desk.enterLate('Y', 1);
  expect(room(desk)).toEqual([first]);
  desk.enterLate('Z', 1);
  expect(room(desk)).toEqual([first, expect.stringMatching(/^2 .*Z/)]);
  expect(desk.round.idle).toEqual([]);
});

describe('a round in which nothing is played changes no points', () => {
  const pointsOf = (desk: Desk) => desk.standings.rows.map(({ name, points }) => [name, points]);
  const winAll = (desk: Desk) => desk.round.atTables.forEach((match) => desk.win(match, 0));
  const terziglio = { entrantSize: 1, rules: tresetteRules({ variant: 'terziglio' }) };

  test('where one forfeit has ended a table of three', () => {
    const desk = testTournament(7, { kind: 'tables', rounds: 3 }, terziglio).draw();
    winAll(desk);
    const before = pointsOf(desk);
    desk.do(setForfeit, { matchId: desk.draw().round.atTables[0]!.id, absent: [0] });
    desk.do(finishTournament, {}, true);
    expect(pointsOf(desk)).toEqual(before);
  });

  test('where it would rest the only one who has not rested yet', () => {
    const desk = testTournament(5, { kind: 'tables', rounds: 3 }, terziglio);
    for (const hat of ['ABCDE', 'ADEBC']) winAll(fromHat(desk, hat));
    const before = pointsOf(desk);
    fromHat(desk, 'BCDAE').do(finishTournament, {}, true);
    expect(pointsOf(desk)).toEqual(before);
  });
});

describe('nobody is on two sides', () => {
  const replace = (desk: Desk, team: string, inId: number) =>
    desk.do(substitute, { entrantId: desk.id(team), outId: desk.row(team).people[0]!.id, inId });
  const newcomer = (desk: Desk) => run(desk.club, addPerson, { name: 'New', status: 'member' });

  test('after changing sides around a cleared sheet', () => {
    const desk = testTournament(2, ROUND_ROBIN).draw().playTables();
    const matchId = desk.match('A').id;
    const ada = desk.row('A').people[0]!.id;
    replace(desk, 'A', newcomer(desk));
    desk.do(clearSheet, { matchId }, true);
    expect(playersOf(desk, matchId)).toContain('A1');
    replace(desk, 'B', ada);
    expect(playersOf(desk, matchId).toSorted()).toEqual(['A1', 'A2', 'B2', 'New']);
  });

  test('nor at two tables, when a sheet of their old team is cleared', () => {
    const desk = testTournament(6, ROUND_ROBIN).draw();
    const { id: matchId, sides } = desk.match('A');
    const ada = desk.row('A').people[0]!.id;
    desk.beat('A', sides.find(({ name }) => name !== 'A')!.name!);
    const before = room(desk);
    replace(desk, 'A', newcomer(desk));
    replace(desk, desk.round.atTables[0]!.sides[0]!.name!, ada);
    desk.do(clearSheet, { matchId });
    expect(room(desk)).toEqual(before);
    expect(desk.round.room.tables).toEqual(desk.round.atTables);
  });

  test('in a final that a correction gives another opponent', () => {
    const desk = testTournament(4, KNOCKOUT).draw().playWhatIsDrawn();
    const ada = desk.row('A').people[0]!.id;
    replace(desk, 'A', newcomer(desk));
    replace(desk, 'C', ada);
    desk.beat('C', 'B', 10, true);
    expect(playersOf(desk, desk.match('A', 'C').id)).toEqual(['New', 'A2', 'A1', 'C2']);
  });

  test('when two entrants were merged while the tournament was finished', () => {
    const desk = fromHat(testTournament(4, SWISS), 'ABCD');
    desk.beat('A', 'B', 5);
    desk.beat('C', 'D');
    desk.do(finishTournament, {}, true);
    const [personId, duplicateId] = [...'AC'].map((team) => desk.row(team).people[0]!.id);
    run(desk.club, mergePeople, { personId, duplicateId });
    expect(refusalFrom(() => desk.do(reopenTournament, {}))).toMatchObject({
      code: 'tournament.entered-twice',
      params: { name: 'A1', team: 'C' },
    });

    desk.do(reopenTournament, {}, true);
    expect(playersOf(desk, desk.draw().match('A', 'C').id).toSorted()).toEqual(['A1', 'A2', 'C2']);
    expect(playersOf(desk, desk.match('C', 'D').id)).toContain('A1');
  });
});

test.each([
  [4, ['1 A–B', '3 C–D', '4 E–F']],
  [null, ['1 A–B', '3 C–D', '4 E–F']],
  [3, ['1 A–B', '2 E–F', '3 C–D']],
])('two who cannot move meet, with %s tables: the second is lent last', (tableCount, expected) => {
  const desk = testTournament(6, SWISS, { tableCount });
  [...'AB'].forEach((name, at) => desk.do(fixTable, { entrantId: desk.id(name), table: at + 1 }));
  expect(room(fromHat(desk, 'ABCDEF'))).toEqual(expected);
});
