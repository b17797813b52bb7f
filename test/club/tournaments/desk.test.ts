import { describe, expect, test } from 'vitest';
import { readLog } from '#club/history/log';
import { addPerson } from '#club/members/roster';
import { setWinner } from '#club/sheets/endings';
import { clearSheet } from '#club/sheets/upkeep';
import { sheetView } from '#club/sheets/view';
import {
  checkIn,
  comeBack,
  startEvening,
  substitute,
  withdraw,
} from '#club/tournaments/comings-and-goings';
import { deleteRound, drawNext, pairAgain, setRoundLength } from '#club/tournaments/draw';
import { finishTournament, reopenTournament } from '#club/tournaments/finish';
import { payAgain } from '#club/tournaments/late-entry';
import { markPaid } from '#club/tournaments/payments';
import { choosePlan } from '#club/tournaments/plan';
import { addPenalty, fixTable, liftPenalty, setForfeit } from '#club/tournaments/rulings';
import { changeSettings } from '#club/tournaments/settings';
import { swapEntrants } from '#club/tournaments/swap';
import { crossTableView } from '#club/tournaments/views/cross-table';
import type { StageFormat } from '#engine/tournament/vocabulary';
import { refusalFrom, reopened, run } from '#test/support/club';
import { pairing, testTournament, type Desk } from '#test/support/tournament';

const SWISS = { kind: 'swiss', rounds: 3 } as const;
const KNOCKOUT = { kind: 'knockout', thirdPlace: false } as const;
const ROUND_ROBIN = { kind: 'round-robin', cycles: 1, groups: 1 } as const;
const TABLE_THEN_FINAL = [
  { format: ROUND_ROBIN, qualifiers: 2 },
  { format: KNOCKOUT, qualifiers: null },
];

const room = (desk: Desk) => desk.round.atTables.map((match) => `${match.table} ${pairing(match)}`);
const codeOf = (work: () => unknown) => refusalFrom(work).code;
const reformat = (desk: Desk, format: StageFormat) =>
  desk.do(choosePlan, { plan: [{ format, qualifiers: null }] });

function fromHat(desk: Desk, order: string) {
  const hat = [...order].map((name) => desk.id(name));
  desk.do(drawNext, { roundsDrawn: desk.overview.roundsDrawn, hat });
  return desk;
}

describe('tables', () => {
  test('matches beyond the tables queue, and take the first that comes free', () => {
    const desk = testTournament(8, KNOCKOUT, { tableCount: 2 }).draw();
    expect(room(desk)).toEqual(['1 A–H', '2 D–E']);
    expect(desk.round.queue.map(pairing)).toEqual(['B–G', 'C–F']);
    desk.beat('D', 'E');
    expect(room(desk)).toEqual(['1 A–H', '2 B–G']);
    desk.do(changeSettings, { tableCount: 3 });
    expect(room(desk)).toEqual(['1 A–H', '2 B–G', '3 C–F']);
  });

  test('a later match starts as soon as both sides and a table are free', () => {
    const desk = testTournament(8, KNOCKOUT).draw();
    desk.beat('A', 'H');
    desk.beat('D', 'E');
    expect(room(desk)).toEqual(['1 A–D', '3 B–G', '4 C–F']);
  });

  test('someone who cannot move stays at one table in every round', () => {
    const desk = testTournament(6, ROUND_ROBIN);
    desk.do(fixTable, { entrantId: desk.id('F'), table: 2 });
    expect(codeOf(() => desk.do(fixTable, { entrantId: desk.id('A'), table: 2 }))).toBe(
      'tournament.table-kept',
    );
    const { contests } = desk.draw().playWhatIsDrawn();
    const own = contests.filter((match) => pairing(match).includes('F'));
    expect(own.map((match) => match.table)).toEqual([2, 2, 2, 2, 2]);
  });

  test('correcting an earlier Swiss round moves nobody, and holds up the next pairing', () => {
    const desk = testTournament(6, SWISS).draw().playTables().draw();
    const before = room(desk);
    desk.do(clearSheet, { matchId: desk.contests[0]!.id }, true);
    expect(room(desk)).toEqual(before);
    expect(refusalFrom(() => desk.playTables().draw())).toMatchObject({
      code: 'tournament.still-playing',
      params: { count: 1 },
    });
  });
});

describe('evenings', () => {
  test('a new evening seats only those who have checked in, and sums its own takings', () => {
    const desk = testTournament(4, KNOCKOUT, { feeCents: 1000 });
    const pay = (name: string) => desk.do(markPaid, { entrantId: desk.id(name), paid: true });
    ['A', 'A', 'B'].forEach(pay);
    desk.draw().do(startEvening, { date: '2027-01-22' });
    expect(room(desk)).toEqual([]);

    desk.do(checkIn, { entrantIds: [...'ABC'].map((name) => desk.id(name)), present: true });
    pay('C');
    expect(desk.round.matches).toMatchObject([
      { status: 'absent' },
      { table: 1, date: '2027-01-22' },
    ]);
    expect(desk.entrants).toMatchObject({
      takingsCents: 3000,
      evenings: [{ takingsCents: 2000 }, { takingsCents: 1000 }],
    });
    expect(codeOf(() => desk.do(startEvening, { date: '2027-01-22' }))).toBe(
      'tournament.evening-date',
    );
  });

  test('a Swiss round leaves out whoever is away', () => {
    const desk = testTournament(5, SWISS);
    desk.do(checkIn, { entrantIds: [desk.id('C')], present: false });
    expect(desk.draw().round.idle).toEqual([]);
    expect(desk.playTables().row('C')).toMatchObject({ played: 0, points: 0 });
  });
});

describe('a late entry', () => {
  test('plays whoever had the Swiss bye', () => {
    const desk = fromHat(testTournament(5, SWISS), 'ABCDE');
    desk.enterLate('Z');
    expect(room(desk)).toEqual(['1 A–B', '2 C–D', '3 E–Z']);
    expect(desk.row('E').points).toBe(0);
  });

  test.each([4, 5])('meets all of a round robin of %i, and moves no table', (size) => {
    const desk = testTournament(size, ROUND_ROBIN).draw().playTables();
    const before = room(desk);
    desk.enterLate('Z');
    expect(room(desk)).toEqual(expect.arrayContaining(before));
    const played = desk.playWhatIsDrawn().standings.rows.map((row) => row.played);
    expect(played).toEqual(Array(size + 1).fill(size));
  });

  test('takes an empty slot in a bracket, and is refused when there is none', () => {
    const desk = testTournament(3, KNOCKOUT).draw().playTables();
    desk.enterLate('Z');
    expect(desk.contests.map(pairing)).toEqual(['B–C', 'A–Z', '?–B']);
    expect(codeOf(() => desk.enterLate('Y'))).toBe('tournament.no-slot');
    expect(desk.entrants.entrants).toHaveLength(4);
  });
});

test('a beaten pair pays again for an empty slot, which a correction takes back', () => {
  const desk = testTournament(7, KNOCKOUT, { feeCents: 500 }).draw();
  const entrantId = desk.id('G');
  expect(codeOf(() => desk.do(payAgain, { entrantId }))).toBe('tournament.not-beaten');
  desk.beat('B', 'G');
  desk.do(payAgain, { entrantId });
  expect(desk.round.atTables.map(pairing)).toContain('A–G');
  expect(desk.entrants.takingsCents).toBe(500);

  desk.beat('G', 'B');
  expect(desk.contests.map(pairing)).toEqual(['D–E', 'B–G', 'C–F', 'A–?', 'G–?', '?–?']);
});

test('a return to a round robin restores the matches that have not gone by', () => {
  const desk = testTournament(4, ROUND_ROBIN).draw();
  const entrantId = desk.id('D');
  desk.do(withdraw, { entrantId }, true);
  expect(desk.row('D')).toMatchObject({ lost: 3, toPlay: 0 });
  const lift = () => desk.do(setForfeit, { matchId: desk.match('D').id, absent: [] });
  expect(codeOf(lift)).toBe('tournament.forfeit-withdrawn');
  desk.playTables().do(comeBack, { entrantId });
  expect(desk.row('D')).toMatchObject({ lost: 1, toPlay: 2 });
});

test('a substitute plays from now on, and earlier sheets keep who played them', () => {
  const desk = testTournament(4, KNOCKOUT).draw().playTables();
  const inId = run(desk.club, addPerson, { name: 'Sub', status: 'guest' });
  const { entrant: entrantId, people } = desk.row('A');
  desk.do(substitute, { entrantId, outId: people[1]!.id, inId });
  const lineUp = (opponent: string) =>
    sheetView(desk.club, desk.match('A', opponent).id).sides[0]!.players.map(({ name }) => name);
  expect([lineUp('D'), lineUp('B')]).toEqual([
    ['A1', 'A2'],
    ['A1', 'Sub'],
  ]);
});

test('a substitute plays the matches that a return restores, on either side', () => {
  const desk = testTournament(4, ROUND_ROBIN).draw();
  desk.do(withdraw, { entrantId: desk.id('D') }, true);
  for (const team of 'AD') {
    const inId = run(desk.club, addPerson, { name: `${team}3`, status: 'member' });
    desk.do(substitute, { entrantId: desk.id(team), outId: desk.row(team).people[1]!.id, inId });
  }
  expect(desk.row('D').lost).toBe(3);
  desk.do(comeBack, { entrantId: desk.id('D') });
  const { sides } = sheetView(desk.club, desk.match('A', 'D').id);
  const names = sides.flatMap((side) => side.players.map(({ name }) => name));
  expect(names.toSorted()).toEqual(['A1', 'A3', 'D1', 'D3']);
});

test('matches missed after leaving score nothing, even where a loss has points', () => {
  const points = { win: 3, draw: 2, loss: 1 };
  const standingsRules = { points, placePoints: null, tiebreaks: [], unplayedScore: null };
  const desk = testTournament(4, ROUND_ROBIN, { standingsRules }).draw().playTables();
  desk.do(withdraw, { entrantId: desk.id('D') }, true);
  expect(desk.row('D')).toMatchObject({ lost: 3, points: 1 });
});

test('a forfeit is a win with no score, unless the tournament sets one', () => {
  const desk = fromHat(testTournament(4, SWISS), 'ABCD');
  desk.do(setForfeit, { matchId: desk.match('A').id, absent: [0] });
  expect(desk.row('B')).toMatchObject({ points: 2, for: 0 });
  const standingsRules = {
    points: { win: 2, draw: 1, loss: 0 },
    placePoints: null,
    tiebreaks: [],
    unplayedScore: { for: 63, against: 0 },
  };
  desk.do(changeSettings, { standingsRules });
  expect(desk.row('B').for).toBe(63);
  desk.do(setForfeit, { matchId: desk.match('A').id, absent: [] });
  expect(room(desk)).toEqual(['1 A–B', '2 C–D']);
});

test('a penalty needs its note, costs table points, and can be lifted', () => {
  const desk = testTournament(3, ROUND_ROBIN).draw().playWhatIsDrawn();
  const penalty = { entrantId: desk.id('A'), points: 3, note: 'Signalling' };
  expect(refusalFrom(() => desk.do(addPenalty, { ...penalty, note: ' ' })).field).toBe('note');
  desk.do(addPenalty, penalty);
  expect(desk.row('A')).toMatchObject({ rank: 2, points: 1, penalty: 3 });
  desk.do(liftPenalty, { penaltyId: desk.entrants.entrants[0]!.penalties[0]!.id });
  expect(desk.row('A').rank).toBe(1);
});

describe('changing a round', () => {
  test('a swap warns of a rematch, and never moves someone with a score', () => {
    const desk = fromHat(fromHat(testTournament(6, SWISS), 'ABCDEF').playTables(), 'ACBEDF');
    const swap = (first: string, second: string, confirmed = false) =>
      desk.do(
        swapEntrants,
        { roundId: desk.round.id, first: desk.id(first), second: desk.id(second) },
        confirmed,
      );
    expect(refusalFrom(() => swap('C', 'B')).consequences).toMatchObject([
      { params: { sides: 'A – B' } },
    ]);
    swap('C', 'B', true);
    expect(room(desk)).toEqual(['1 A–B', '2 C–E', '3 D–F']);
    expect(desk.round.matches.map((match) => match.rematch)).toEqual([true, false, false]);
    desk.beat('D', 'F');
    expect(codeOf(() => swap('A', 'D'))).toBe('tournament.swap-begun');
  });

  test('pairing again keeps the tables with a score, and happens once for two clicks', () => {
    const desk = testTournament(16, SWISS).draw();
    const [kept, ...others] = desk.round.matches;
    desk.win(kept!, 0);
    const again = () => desk.do(pairAgain, { roundId: desk.round.id, drawSeed: null });
    again();
    expect(desk.round.matches[0]).toMatchObject({ id: kept!.id, status: 'finished' });
    expect(desk.round.matches.slice(1).map(pairing)).not.toEqual(others.map(pairing));
    expect(codeOf(again)).toBe('tournament.already-drawn');
  });

  test('deleting a round lists its results, and deleting the first goes back to the set-up', () => {
    const desk = testTournament(4, SWISS).draw().playTables();
    const roundId = desk.round.id;
    expect(refusalFrom(() => desk.do(deleteRound, { roundId })).consequences).toHaveLength(2);
    desk.do(deleteRound, { roundId }, true);
    expect(desk.overview.next.kind).toBe('start');
    expect(codeOf(() => desk.do(deleteRound, { roundId }))).toBe('tournament.round-gone');
  });

  test('rounds are added and dropped during the evening', () => {
    const desk = testTournament(4, SWISS).draw().playTables().draw().playTables();
    reformat(desk, { ...SWISS, rounds: 2 });
    expect(desk.overview.next.kind).toBe('finish');
    expect(codeOf(() => reformat(desk, { ...SWISS, rounds: 1 }))).toBe('tournament.rounds-drawn');
    expect(codeOf(() => reformat(desk, { ...SWISS, rounds: 4 }))).toBe(
      'formats.too-many-swiss-rounds',
    );
    reformat(desk, SWISS);
    expect(desk.overview.next).toEqual({ kind: 'pair', round: 3 });
  });

  test('a round robin gains its return matches, and the cross table shows both', () => {
    const desk = testTournament(3, ROUND_ROBIN).draw().playWhatIsDrawn();
    reformat(desk, { ...ROUND_ROBIN, cycles: 2 });
    const { cells } = crossTableView(desk.club, desk.ref).tables[0]!.rows[1]!;
    expect(cells[0]).toMatchObject([{ scores: [30, 63], outcome: 'lost' }, { scores: null }]);
  });

  test('the final can be a best of three', () => {
    const desk = testTournament(4, KNOCKOUT).draw();
    const length = { kind: 'best-of-three', deciderTarget: null } as const;
    desk.do(setRoundLength, { roundId: desk.overview.rounds[1]!.id, length });
    desk.playTables().beat('A', 'B');
    expect(desk.match('A', 'B')).toMatchObject({ status: 'playing', sides: [{ gamesWon: 1 }, {}] });
  });
});

test.each([
  [ROUND_ROBIN, { status: 'finished', sides: [{ outcome: 'drawn' }, { outcome: 'drawn' }] }],
  [KNOCKOUT, { status: 'playing', table: 1 }],
])('one game each in a match of two is a draw, except in a bracket: %o', (format, expected) => {
  const desk = testTournament(2, format, { length: { kind: 'two-games' } }).draw();
  const matchId = desk.match('A').id;
  for (const side of [0, 1])
    desk.do(setWinner, { matchId, game: side + 1, side, wholeMatch: false });
  expect(desk.match('A')).toMatchObject(expected);
});

describe('qualifying', () => {
  test('qualifiers are facts: a later correction is pointed out, and changes no bracket', () => {
    const desk = testTournament(3, TABLE_THEN_FINAL).draw().playWhatIsDrawn().draw();
    desk.beat('C', 'B');
    expect(desk.overview.qualifiersChanged).toBe(true);
    expect(room(desk)).toEqual(['1 A–B']);
    desk.do(deleteRound, { roundId: desk.round.id });
    expect(room(desk.draw())).toEqual(['1 A–C']);
  });

  test('a tie for the last place is put to the organiser before the lot decides', () => {
    const desk = testTournament(3, TABLE_THEN_FINAL).draw();
    for (const [winner, loser] of ['AB', 'BC', 'CA']) desk.beat(winner!, loser!);
    expect(codeOf(() => desk.draw())).toBe('tournament.tie-at-cut');
    expect(room(desk.draw(true))).toEqual(['1 C–B']);
  });
});

test('finalists can share first place, until the tournament is reopened', () => {
  const desk = testTournament(4, KNOCKOUT).draw().playTables();
  const jointWinners = [desk.id('A'), desk.id('B')];
  expect(codeOf(() => desk.do(finishTournament, { jointWinners }))).toBe('tournament.finish-early');
  desk.do(finishTournament, { jointWinners }, true);
  expect(desk.overview.winners).toEqual(['A', 'B']);
  expect(codeOf(() => desk.enterLate('Z'))).toBe('tournament.finished');

  expect(refusalFrom(() => desk.do(reopenTournament, {})).consequences).toMatchObject([
    { params: { name: 'A' } },
    { params: { name: 'B' } },
  ]);
  desk.do(reopenTournament, {}, true);
  desk.beat('B', 'A');
  expect(desk.standings.rows.map(({ rank, name }) => `${rank}${name}`)).toEqual([
    '1B',
    '2A',
    '3C',
    '3D',
  ]);
});

test('a bracket’s sheet goes by the name of its round', () => {
  const desk = testTournament(3, KNOCKOUT).draw();
  expect(sheetView(desk.club, desk.match('B').id).slotName!.key).toBe('formats.rounds.semiFinals');
});

test('the log of what was changed survives a restart', () => {
  const desk = testTournament(4, KNOCKOUT).draw();
  desk.do(withdraw, { entrantId: desk.id('B') }, true);
  expect(readLog(reopened(desk.club), { ...desk.ref, limit: 2 })).toMatchObject([
    { what: { key: 'tournament.log.withdrawn', params: { entrant: 'B' } } },
    { what: { key: 'tournament.log.drawn' } },
  ]);
});
