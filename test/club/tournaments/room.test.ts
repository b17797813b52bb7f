import { describe, expect, it } from 'vitest';
import { findMatches } from '#club/archive/matches';
import { insertPerson } from '#club/members/people';
import { sheetView } from '#club/sheets/view';
import { checkIn, substitute } from '#club/tournaments/comings-and-goings';
import { setRoundLength } from '#club/tournaments/draw';
import { postponeFixture } from '#club/tournaments/fixtures';
import { matchLine } from '#club/tournaments/names';
import { setForfeit } from '#club/tournaments/rulings';
import { readTournament } from '#club/tournaments/stored';
import { roundView } from '#club/tournaments/views/round';
import { transact } from '#club/transaction';
import { tresetteRules } from '#engine/games/tresette/rules';
import { translatorFor } from '#language/translator';
import { testTournament } from '../../support/tournament';

const ROUND_ROBIN = { kind: 'round-robin', cycles: 1, groups: 1 } as const;
const KNOCKOUT = { kind: 'knockout', thirdPlace: true } as const;
const { say } = translatorFor('en');

const idsIn = (matches) =>
  matches.flatMap((m) => m.sides).flatMap((s) => s.entrants.map((e) => e.id));

describe('who sits where', () => {
  it.each([
    ['a round robin of 7', 7, ROUND_ROBIN, null],
    ['a round robin on too few tables', 7, ROUND_ROBIN, 2],
    ['a knockout with byes', 11, KNOCKOUT, 3],
    ['a Swiss on too few tables', 9, { kind: 'swiss', rounds: 1 }, 2],
  ] as const)(
    'has nobody and no table twice, after each result of %s',
    (_, count, format, tableCount) => {
      const desk = testTournament(count, format, { tableCount }).draw();
      for (let turn = 0; desk.round.atTables.length > 0; turn++) {
        const { room, atTables, queue, matches } = desk.round;
        const placed = [...idsIn(room.tables), ...room.idle.map(({ entrant }) => entrant.id)];
        expect(new Set(placed).size).toBe(placed.length);
        expect(new Set(room.tables.map(({ table }) => table)).size).toBe(room.tables.length);
        expect(room.tables.filter(({ status }) => status === 'playing')).toEqual(atTables);
        expect(room.waiting.slice(0, queue.length)).toEqual(queue);
        expect([...room.tables, ...room.waiting, ...room.earlier]).toEqual(
          expect.arrayContaining(matches),
        );
        desk.score(atTables[turn % atTables.length], [21, 10]);
      }
      expect(desk.overview.openMatches).toBe(0);
    },
  );

  it('is the same whether the round that is due is named or not', () => {
    const desk = testTournament(7, ROUND_ROBIN).draw();
    for (const match of desk.round.atTables.slice(0, 2)) desk.score(match, [21, 10]);
    const named = roundView(desk.club, { ...desk.ref, roundId: desk.overview.currentRoundId })!;
    expect(named.room).toEqual(desk.round.room);
    expect(named.idle).toHaveLength(1);
    expect(named.room.idle).toEqual([]);
    expect(say(named.room.name)).toBe('Tables');
  });
});

describe('the round that is due', () => {
  const league = () =>
    testTournament(6, ROUND_ROBIN, { kind: 'league', date: '2026-11-02' }).draw();
  const on = (desk, day) => (desk.club = { ...desk.club, now: () => new Date(`${day}T12:00`) });
  const play = (desk, rounds, but) => {
    for (const match of desk.contests) {
      if (rounds.includes(match.round) && match.id !== but.id) desk.score(match, [21, 10]);
    }
  };

  it('is not held by a postponed fixture, until its day', () => {
    const desk = league();
    const [moved] = desk.contests;
    desk.do(postponeFixture, { matchId: moved.id, date: '2027-03-01' });
    play(desk, [1, 2], moved);
    on(desk, '2026-11-10');
    expect(desk.round.number).toBe(3);
    expect(desk.overview.currentRoundId).toBe(desk.round.id);
    on(desk, '2027-03-01');
    expect(desk.round.number).toBe(1);
  });

  it('is held by an overdue fixture only until the next round comes', () => {
    const desk = league();
    const [overdue] = desk.contests;
    play(desk, [1], overdue);
    on(desk, '2026-11-03');
    expect(desk.round.number).toBe(1);
    on(desk, '2026-11-09');
    expect(desk.round.number).toBe(2);
    play(desk, [2], overdue);
    expect(desk.round.number).toBe(3);
  });

  it('is not held by someone who is away', () => {
    const desk = testTournament(6, ROUND_ROBIN).draw();
    desk.do(checkIn, { entrantIds: [desk.id('A')], present: false });
    desk.playTables();
    expect(desk.round.number).toBe(2);
  });
});

describe('the last round of a knockout', () => {
  it('has the same names at the desk, on the sheet, in the archive and in a question', () => {
    const desk = testTournament(4, KNOCKOUT).draw().playWhatIsDrawn();
    const { club, contests } = desk;
    const names = ['Semi-finals', 'Semi-finals', 'Final', 'Third place'];
    const archived = findMatches(club, { offset: 0, limit: 9 }).rows.toReversed();
    const tournament = readTournament(club, desk.tournamentId);
    const stored = tournament.stages[0].rounds.flatMap((round) => round.matches);

    expect(contests.map((match) => say(match.roundName))).toEqual(names);
    expect(contests.map(({ id }) => say(sheetView(club, id).roundName!))).toEqual(names);
    expect(archived.map((match) => say(match.roundName!))).toEqual(names);
    expect(say(matchLine(tournament, stored[2]))).toBe('Final: A – B');
    expect(say(desk.round.name)).toBe('Final');
  });

  it('is not told by its number in the standings', () => {
    const desk = testTournament(8, KNOCKOUT).draw().playTables();
    expect(say(desk.row('H').reason!)).toBe('Out in the quarter-finals');
    expect(say(desk.row('A').reason!)).toBe('Semi-finals: still to play');
  });

  it('lengthens only the final', () => {
    const desk = testTournament(4, KNOCKOUT).draw().playTables();
    const length = { kind: 'best-of-three', deciderTarget: null } as const;
    const kinds = () => desk.round.matches.map(({ id }) => sheetView(desk.club, id).length.kind);
    desk.do(setRoundLength, { roundId: desk.round.id, length });
    expect(kinds()).toEqual(['best-of-three', 'one-game']);
    expect(desk.round.length).toEqual(length);
    desk.do(setRoundLength, { roundId: desk.round.id, length: null });
    expect(kinds()).toEqual(['one-game', 'one-game']);
  });
});

it('names those who played a match, and a substitute only in those to come', () => {
  const desk = testTournament(4, ROUND_ROBIN).draw().playTables();
  desk.club.db.$client.exec('UPDATE entrants SET name = NULL');
  const [{ id: entrantId, people }] = desk.entrants.entrants;
  const inId = transact(desk.club, () => insertPerson(desk.club, 'Zeno', 'member'));
  desk.do(substitute, { entrantId, outId: people[0].id, inId });

  const own = desk.contests.flatMap((m) => m.sides).filter((s) => s.entrants[0].id === entrantId);
  expect(own.map(({ name }) => name)).toEqual(['A1 / A2', 'Zeno / A2', 'Zeno / A2']);
  expect(own[0].entrants[0].people.map(({ name }) => name)).toEqual(['A1', 'A2']);
});

it.each([
  ['terziglio', 3],
  ['chiamata', 5],
] as const)('does what its dialog says after a forfeit at a table of %s', (variant, seats) => {
  const settings = { entrantSize: 1, rules: tresetteRules({ variant }) };
  const desk = testTournament(seats, { kind: 'tables', rounds: 2 }, settings).draw();
  const [{ id, sides }] = desk.round.atTables;
  desk.do(setForfeit, { matchId: id, absent: [0] });

  const [absent, ...others] = sides.map(({ name }) => desk.row(name!));
  expect(desk.round.atTables).toEqual([]);
  expect(absent.rank).toBe(seats);
  expect(others[0].points).toBeGreaterThan(absent.points);
  for (const row of others) expect(row).toMatchObject({ points: others[0].points, for: 0 });
});
