// What was never played counts for nobody, and chance is never silent.
import { describe, expect, test } from 'vitest';
import { findTournaments } from '#club/archive/tournaments';
import { comeBack, withdraw } from '#club/tournaments/comings-and-goings';
import { drawNext } from '#club/tournaments/draw';
import { finishTournament, reopenTournament } from '#club/tournaments/finish';
import { choosePlan } from '#club/tournaments/plan';
import { addPenalty, setForfeit } from '#club/tournaments/rulings';
import { changeSettings } from '#club/tournaments/settings';
import { swapEntrants } from '#club/tournaments/swap';
import { setUpView } from '#club/tournaments/views/set-up';
import { cachedPlaces, tournaments } from '#db/schema/tournaments';
import { tresetteRules } from '#engine/games/tresette/rules';
import { refusalFrom } from '#test/support/club';
import { testTournament, type Desk } from '#test/support/tournament';

const SWISS = { kind: 'swiss', rounds: 4 } as const;
const KNOCKOUT = { kind: 'knockout', thirdPlace: true } as const;
const ROUND_ROBIN = { kind: 'round-robin', cycles: 1, groups: 1 } as const;
const groupsThenKnockout = (groups, qualifiers) => [
  { format: { ...ROUND_ROBIN, groups }, qualifiers },
  { format: KNOCKOUT, qualifiers: null },
];
const singles = (variant) => ({ entrantSize: 1, rules: tresetteRules({ variant }) });

const ranks = (desk: Desk) =>
  desk.standings.rows.map(({ rank, name }) => `${rank}${name}`).join(' ');
const finish = (desk: Desk, input = {}) => desk.do(finishTournament, input, true);
const inTables = (desk: Desk, name) =>
  desk.standings.tables.flatMap(({ rows }) => rows).find((row) => row.name === name)!;
const forfeit = (desk: Desk, match, ...names) => {
  const absent = match.sides.flatMap((side, at) =>
    side.entrants.some((e) => names.includes(e.name)) ? at : [],
  );
  desk.do(setForfeit, { matchId: match.id, absent });
};

/** As the desk and the hall, the archive, and the seasons each have it. */
function expectWinners(desk: Desk, names: string[]) {
  expect(desk.overview).toMatchObject({ winners: names, nobodyHasWon: names.length === 0 });
  expect(findTournaments(desk.club, { offset: 0, limit: 1 }).rows[0]!.winners).toEqual(names);
  expect(keptPlaces(desk).filter(({ place }) => place === 1)).toHaveLength(names.length);
}

function keptPlaces(desk: Desk) {
  return desk.club.db.select().from(cachedPlaces).all();
}

describe('a round in which nothing was played', () => {
  const figures = (desk: Desk) =>
    desk.standings.rows.map((row) => ({ ...row, toPlay: 0, withdrawn: false }));

  test.each(['swiss', 'danish'] as const)('gives no bye in a %s', (kind) => {
    const desk = testTournament(5, { kind, rounds: 4 }).draw().playTables().draw().playTables();
    const afterTwo = figures(desk);
    expect(figures(desk.draw())).toEqual(afterTwo);
    finish(desk);
    expect(figures(desk)).toEqual(afterTwo);
  });

  test('gives its bye with its first result', () => {
    const desk = testTournament(5, SWISS).draw();
    const { name } = desk.round.idle[0]!.entrant;
    expect(desk.row(name).points).toBe(0);
    desk.win(desk.round.matches[0]!, 0);
    expect(desk.row(name).points).toBe(2);
  });

  test('takes the bye from whoever leaves, unless they come back', () => {
    const desk = testTournament(5, SWISS).draw();
    const { id: entrantId, name } = desk.round.idle[0]!.entrant;
    desk.do(withdraw, { entrantId });
    expect(desk.round.idle).toEqual([]);
    desk.win(desk.round.matches[0]!, 0);
    expect(desk.row(name)).toMatchObject({ points: 0, played: 0 });
    desk.do(comeBack, { entrantId });
    expect(desk.row(name).points).toBe(2);
    desk.do(withdraw, { entrantId });
    expect(desk.row(name).points).toBe(2);
  });

  test('loses its forfeits when the tournament ends, after a question that names them', () => {
    const desk = testTournament(4, ROUND_ROBIN).draw();
    for (const match of desk.contests.filter(({ round }) => round === 1)) desk.win(match, 0);
    const afterOne = desk.standings.rows.map(({ name, points }) => [name, points]);
    desk.do(withdraw, { entrantId: desk.id('A') }, true);

    const { consequences } = refusalFrom(() => desk.do(finishTournament, {}));
    expect(consequences!.filter(({ key }) => key === 'tournament.lapsedLine')).toHaveLength(2);
    finish(desk);
    expect(desk.standings.rows.map(({ name, points }) => [name, points])).toEqual(afterOne);
  });

  test('is not made a played one by a forfeit at a table of three', () => {
    const desk = testTournament(6, { kind: 'tables', rounds: 2 }, singles('terziglio'));
    const afterOne = figures(desk.draw().playTables());
    desk.do(setForfeit, { matchId: desk.draw().round.matches[0]!.id, absent: [0] });
    finish(desk);
    expect(figures(desk)).toEqual(afterOne);
  });

  test('leaves the places to the groups, if it is the first of a knockout', () => {
    const desk = testTournament(4, groupsThenKnockout(1, 4)).draw().playWhatIsDrawn().draw();
    finish(desk);
    expect(ranks(desk)).toBe('1A 2B 3C 4D');
    expectWinners(desk, ['A']);
  });

  test.each([SWISS, KNOCKOUT, ROUND_ROBIN])('makes no winner of a $kind', (format) => {
    const desk = testTournament(5, format).draw();
    finish(desk);
    expectWinners(desk, []);
    expect(keptPlaces(desk)).toEqual([]);
  });
});

describe('when both finalists forfeit', () => {
  const DOUBLE = { kind: 'double-elimination', secondFinal: true } as const;

  test.each([KNOCKOUT, DOUBLE])(
    'nobody has won a $kind, unless the organiser says so',
    (format) => {
      const desk = testTournament(4, format).draw().playWhatIsDrawn();
      const final = desk.contests.findLast(({ roundName }) => roundName.key.endsWith('.final'))!;
      desk.do(setForfeit, { matchId: final.id, absent: [0, 1] }, true);
      expect(desk.overview).toMatchObject({ next: { kind: 'finish' }, nobodyHasWon: true });
      finish(desk);
      expect(ranks(desk)).toBe('2A 2B 3C 4D');
      expectWinners(desk, []);

      desk.do(reopenTournament, {}, true);
      finish(desk, { jointWinners: [desk.id('B')] });
      expect(ranks(desk)).toBe('1B 2A 3C 4D');
      expectWinners(desk, ['B']);
    },
  );

  test('in the only semi-final, a bye has not won it', () => {
    const desk = testTournament(3, KNOCKOUT).draw();
    forfeit(desk, desk.match('B', 'C'), 'B', 'C');
    finish(desk);
    expectWinners(desk, []);
  });
});

describe('whoever never played', () => {
  test('is last under drawn partners, and keeps no place for the season', () => {
    const desk = testTournament(5, { kind: 'drawn-partners', rounds: 1 }, singles('partnership'));
    const { name, id } = desk.draw().round.idle[0]!.entrant;
    desk.playTables();
    finish(desk);
    expect(desk.standings.rows.map(({ rank }) => rank)).toEqual([1, 1, 3, 3, 5]);
    expect(desk.standings.rows.slice(3)).toMatchObject([
      { reason: { key: 'formats.why.played' } },
      { name, remark: { key: 'tournament.remarks.neverPlayed' } },
    ]);
    expect(keptPlaces(desk).map(({ entrantId }) => entrantId)).not.toContain(id);
    expect(keptPlaces(desk)).toHaveLength(4);
  });

  test('is last in a bracket, though a bye took them further', () => {
    const desk = testTournament(3, KNOCKOUT).draw().playTables();
    forfeit(desk, desk.match('A', 'B'), 'A');
    expect(ranks(desk)).toBe('1B 2C 3A');
  });

  test('is passed over for the knockout', () => {
    const desk = testTournament(5, groupsThenKnockout(2, 4)).draw();
    forfeit(desk, desk.match('B', 'C'), 'C');
    desk.playWhatIsDrawn().draw();
    expect(inTables(desk, 'C')).toMatchObject({
      rank: 2,
      qualifies: false,
      remark: { key: 'tournament.remarks.passedOver' },
    });
    expect(inTables(desk, 'E')).toMatchObject({ rank: 3, qualifies: true });
    expect(desk.overview.qualifiersChanged).toBe(false);
  });

  test('leaves no knockout to draw where only one side came', () => {
    const desk = testTournament(2, groupsThenKnockout(1, 2)).draw();
    forfeit(desk, desk.match('A', 'B'), 'B');
    expect(desk.overview.next).toEqual({ kind: 'finish' });
  });
});

describe('a lot', () => {
  const asked = (desk: Desk) => {
    const { code, consequences } = refusalFrom(() => desk.draw());
    expect(code).toBe('tournament.tie-at-cut');
    return consequences!.map(({ params }) => params.name).toSorted();
  };

  test('within a group is asked for, and then explained', () => {
    const desk = testTournament(6, groupsThenKnockout(2, 4)).draw();
    for (const [winner, loser] of ['AD', 'DE', 'EA', 'BC', 'BF', 'CF']) desk.beat(winner, loser);
    expect(inTables(desk, 'A')).toMatchObject({
      qualifies: false,
      remark: { key: 'tournament.remarks.lotToCome' },
    });
    expect(asked(desk)).toEqual(['A', 'D', 'E']);
    expect(desk.draw(true).standings.tables[0]!.rows).toMatchObject([
      { rank: 1, qualifies: true, decidedBy: 'lot', reason: { key: 'formats.why.lot' } },
      { rank: 2, qualifies: true, decidedBy: 'lot' },
      { rank: 3, qualifies: false },
    ]);
  });

  test('between groups is asked for, and then explained', () => {
    const desk = testTournament(6, groupsThenKnockout(2, 3)).draw().playWhatIsDrawn();
    expect(asked(desk)).toEqual(['C', 'D']);
    desk.draw(true);
    const remarks = [...'ABCD'].map((name) => inTables(desk, name).remark!.key.split('.').at(-1));
    expect(remarks.toSorted()).toEqual(['inByLot', 'outByLot', 'seededByLot', 'seededByLot']);
  });

  test('does not part those of different groups who are level and both out', () => {
    const desk = testTournament(6, groupsThenKnockout(2, 4)).draw().playWhatIsDrawn().draw();
    expect([desk.row('E').rank, desk.row('F').rank]).toEqual([5, 5]);
  });
});

describe('after the knockout is drawn', () => {
  const groupsPlayed = () => testTournament(6, groupsThenKnockout(2, 4)).draw().playWhatIsDrawn();

  test('a correction that swaps a first and a second is pointed out', () => {
    const desk = groupsPlayed().draw();
    desk.beat('D', 'A');
    expect(desk.overview.qualifiersChanged).toBe(true);
    desk.beat('A', 'D');
    expect(desk.overview.qualifiersChanged).toBe(false);
  });

  test('a hat and a swap are not taken for one', () => {
    const desk = groupsPlayed();
    const hat = [...'DCBA'].map((name) => desk.id(name));
    desk.do(drawNext, { roundsDrawn: desk.overview.roundsDrawn, hat });
    desk.do(swapEntrants, { roundId: desk.round.id, first: desk.id('A'), second: desk.id('C') });
    expect(desk.overview.qualifiersChanged).toBe(false);
  });
});

test.each(['swiss', 'danish'] as const)('a win by forfeit counts as a bye had in a %s', (kind) => {
  const desk = testTournament(3, { kind, rounds: 2 }).draw();
  const [match] = desk.round.matches;
  const [absent, present] = match!.sides.map((side) => side.name);
  forfeit(desk, match, absent);
  desk.enterLate('X');
  desk.enterLate('Y');
  // With these penalties the side that won by forfeit is last, where the bye would fall.
  desk.do(addPenalty, { entrantId: desk.id(present!), points: 5, note: 'Late' });
  expect(desk.draw().round.idle.map(({ entrant }) => entrant.name)).toEqual([
    expect.stringMatching(`^(${absent}|X|Y)$`),
  ]);
});

describe('rests', () => {
  const proposed = (variant, entrants, minutesAvailable) => {
    const desk = testTournament(entrants, SWISS, { ...singles(variant), minutesAvailable });
    desk.do(choosePlan, { plan: null });
    return setUpView(desk.club, desk.ref).estimate;
  };

  test.each([
    ['terziglio', 10, 180, 6, 10],
    ['terziglio', 10, 300, 10, null],
    ['terziglio', 4, 180, 4, null],
    ['terziglio', 9, 180, 6, null],
    ['chiamata', 11, 180, 6, 11],
    ['chiamata', 11, 330, 11, null],
    ['partnership', 13, 180, 6, 13],
    ['partnership', 10, 180, 5, null],
  ])(
    '%s with %i in %i minutes is proposed as %i rounds',
    (variant, size, minutes, rounds, roundsForEqualRests) => {
      expect(proposed(variant, size, minutes)).toMatchObject({ rounds, roundsForEqualRests });
    },
  );

  const played = (rounds) => {
    const desk = testTournament(4, { kind: 'tables', rounds }, singles('terziglio'));
    for (let round = 0; round < rounds; round++) desk.draw().playTables();
    return desk;
  };

  test('are made up by one’s own average, where they are unequal', () => {
    const { rows } = played(3).standings;
    expect(rows[0]).toMatchObject({ name: 'A', points: 12, for: 189, against: 90 });
    expect(rows.map(({ played, madeUp }) => played + madeUp.rests)).toEqual([3, 3, 3, 3]);
    for (const row of rows.filter(({ played }) => played === 2)) {
      expect(row.madeUp.points).toBe(row.points / 3);
      expect(row.remark).toMatchObject({ key: 'tournament.remarks.madeUp', params: { count: 1 } });
    }
  });

  test('bring nothing where they are equal, or in a round robin', () => {
    expect(played(4).row('A')).toMatchObject({ points: 12, played: 3, remark: null });
    const robin = testTournament(3, ROUND_ROBIN).draw().playTables();
    expect(robin.playTables().standings.rows.map((row) => row.madeUp.rests)).toEqual([0, 0, 0]);
  });

  test('bring nothing in a tournament that was stored without the rule', () => {
    const desk = played(3);
    const { makesUpRests, ...standingsRules } = setUpView(desk.club, desk.ref).settings
      .standingsRules;
    expect(makesUpRests).toBe(true);
    desk.club.db.update(tournaments).set({ standingsRules }).run();
    desk.do(changeSettings, { name: 'Renamed', standingsRules });
    expect(desk.standings.rows.map((row) => row.madeUp.rests)).toEqual([0, 0, 0, 0]);
  });
});

test('the question on finishing early names whoever would win', () => {
  const desk = testTournament(5, { kind: 'knockout', thirdPlace: false }).draw();
  desk.beat('D', 'E');
  const { consequences } = refusalFrom(() => desk.do(finishTournament, {}));
  expect(consequences.at(-1)).toMatchObject({
    key: 'tournament.crownedLine',
    params: { names: 'D' },
  });
});
