// Chains of stages: what set-up refuses and offers, and what happens when the evening goes wrong.
import { describe, expect, test } from 'vitest';
import { undo } from '#club/history/undo';
import { arrangeRound, openRounds } from '#club/tournaments/arranging';
import { checkIn, comeBack, withdraw } from '#club/tournaments/comings-and-goings';
import { deleteRound, pairAgain, setRoundLength } from '#club/tournaments/draw';
import { finishTournament } from '#club/tournaments/finish';
import { planOptions } from '#club/tournaments/format-choices';
import { planClauses } from '#club/tournaments/plan-clauses';
import { readTournament } from '#club/tournaments/stored';
import { choosePlan } from '#club/tournaments/plan';
import { addPenalty, fixTable, setForfeit } from '#club/tournaments/rulings';
import { changeSettings } from '#club/tournaments/settings';
import { setUpView } from '#club/tournaments/views/set-up';
import { rulesSchema } from '#engine/games/rules';
import { defaultStandingsRules } from '#engine/tournament/defaults';
import { translatorFor } from '#language/translator';
import { refusalFrom, reopened } from '#test/support/club';
import { layoutOf } from '#test/support/plans';
import { pairing, testTournament, type Desk } from '#test/support/tournament';

const { say } = translatorFor('en');
const stage = (format, qualifiers = null, carried = false) => ({
  format,
  qualifiers,
  ...(carried && { carried }),
});
const groups = (count) => ({ kind: 'round-robin', cycles: 1, groups: count });
const knockout = (more = {}) => ({ kind: 'knockout', thirdPlace: false, ...more });
const mitchell = (rounds) => ({ kind: 'mitchell', rounds });
const swiss = (rounds) => ({ kind: 'swiss', rounds });
const laidOut = (slots) => [stage(groups(2), 4), stage(knockout({ layout: layoutOf(slots) }))];
const BEST_OF_THREE = { kind: 'best-of-three', deciderTarget: null } as const;
const AT_FOUR = { rules: rulesSchema.parse({ game: 'perdere', sides: 4 }), entrantSize: 1 };

const tables = (desk: Desk) =>
  desk.round.atTables.map((m) => `${m.table} ${pairing(m)}`).join(', ');
const order = (desk: Desk) => desk.standings.rows.map(({ rank, name }) => rank + name).join(' ');
const idle = (desk: Desk) => desk.round.idle.map(({ kind, entrant }) => `${entrant.name} ${kind}`);

describe('set-up refuses, with the nearest plan that works', () => {
  test.each([
    ['too-many-mitchell-rounds', 8, [stage(mitchell(4))], [stage(mitchell(3))]],
    ['too-many-mitchell-rounds', 9, [stage(mitchell(6))], [stage(mitchell(5))]],
    [
      'no-consolation',
      9,
      [stage(knockout({ consolation: true }))],
      [stage(knockout({ consolation: false }))],
    ],
    ['slot-twice', 6, laidOut('A1 B2 B1 A1'), laidOut('A1 B2 B1 A2')],
    ['no-such-place', 6, laidOut('A1 B2 B1 C1'), laidOut('A1 B2 B1 A2')],
    ['layout-count', 6, laidOut('A1 B2 B1 -'), laidOut('A1 B2 B1 A2')],
    [
      'layout-without-table',
      4,
      [stage(knockout({ layout: layoutOf('A1 A2 A3 A4') }))],
      [stage(knockout({ layout: undefined }))],
    ],
    [
      'play-off-size',
      8,
      [stage({ kind: 'play-offs', size: 6 })],
      [stage({ kind: 'play-offs', size: 8 })],
    ],
    [
      'too-many-survivors',
      4,
      [stage(knockout({ survivors: 4 })), stage(groups(1))],
      [stage(knockout({ survivors: 3 })), stage(groups(1))],
    ],
  ])('%s, for %i', (code, entrants, plan, nearest) => {
    const desk = testTournament(entrants, plan);
    expect(setUpView(desk.club, desk.ref).problem).toMatchObject({
      code: `formats.${code}`,
      nearest,
    });
    expect(refusalFrom(() => desk.draw()).code).toBe(`formats.${code}`);
    desk.do(choosePlan, { plan: nearest });
    expect(desk.draw().round.atTables).not.toEqual([]);
  });

  test.each([
    ['leaves a single winner', [stage(knockout()), stage(groups(1))]],
    ['would count for nothing', [stage(swiss(3)), stage(swiss(3))]],
  ])('a stage after one that %s', (_, plan) => {
    expect(refusalFrom(() => testTournament(8, plan)).code).toBe('tournament.plan-shape');
  });
});

describe('the stage editor', () => {
  test.each([4, 7, 12])(
    'offers only longer and shorter plans that can be kept, for %i',
    (entrants) => {
      const desk = testTournament(entrants, groups(1));
      const options = () => planOptions(desk.club, desk.ref);
      for (const length of [2, 3]) {
        desk.do(choosePlan, { plan: options().longer });
        expect(desk.overview.plan).toHaveLength(length);
      }
      desk.do(choosePlan, { plan: options().stages[2].without });
      expect(desk.overview.plan[1].format).toEqual(knockout());
      expect(setUpView(desk.club, desk.ref).problem).toBeNull();
    },
  );

  test('leaves a drawn stage alone, and lets the next be changed', () => {
    const desk = testTournament(6, laidOut('A1 B2 B1 A2')).draw();
    expect(planOptions(desk.club, desk.ref).stages.map((s) => [s.drawn, !!s.without])).toEqual([
      [true, false],
      [false, true],
    ]);
    const change = (plan) => () => desk.do(choosePlan, { plan });
    expect(refusalFrom(change(laidOut('A1 A1 B1 B2'))).code).toBe('formats.slot-twice');
    change(laidOut('A1 A2 B1 B2'))();
    expect(tables(desk.playWhatIsDrawn().draw())).toBe('1 A–D, 2 B–C');
    expect(refusalFrom(change(laidOut('A1 B2 B1 A2'))).code).toBe('tournament.format-drawn');
  });
});

describe('a Mitchell', () => {
  test.each([5, 6, 8, 11, 12])(
    'of %i keeps North–South still, and repeats no meeting',
    (entrants) => {
      const count = Math.ceil(entrants / 2);
      const rounds = count % 2 ? count : count - 1;
      const desk = testTournament(entrants, mitchell(rounds));
      let announced = new Map();
      for (let round = 0; round < rounds; round++) {
        const seats = desk
          .draw()
          .round.atTables.flatMap(({ table, sides }) => sides.map((side) => ({ table, ...side })));
        for (const { name, table } of seats) expect(table).toBe(announced.get(name) ?? table);
        announced = new Map(
          seats.map(({ name, table, move }) => [
            name,
            move.key.endsWith('stays') ? table : move.params.table,
          ]),
        );
        desk.playTables();
      }
      expect(new Set(desk.contests.map(pairing)).size).toBe(rounds * Math.floor(entrants / 2));
    },
  );

  test('gives a bye to whoever comes to the table of a pair that has left', () => {
    const desk = testTournament(6, mitchell(3)).draw().playTables();
    desk.do(withdraw, { entrantId: desk.id('D') });
    expect([tables(desk.draw()), idle(desk)]).toEqual(['1 B–E, 3 F–C', ['A bye']]);
  });

  test('makes North–South of a pair that cannot move', () => {
    const desk = testTournament(6, mitchell(2));
    desk.do(fixTable, { entrantId: desk.id('A'), table: 3 });
    expect(tables(desk.draw())).toContain('3 A–');
    expect(tables(desk.playTables().draw())).toContain('3 A–');
  });

  test('asks before an East–West is given a fixed table, and then says that they stay there', () => {
    const desk = testTournament(6, mitchell(3)).draw();
    const fix = (confirmed) => desk.do(fixTable, { entrantId: desk.id('A'), table: 1 }, confirmed);
    expect(refusalFrom(() => fix(false)).code).toBe('formats.mover-fixed');
    fix(true);
    expect(say(desk.match('A').sides[1].move)).toBe('E–W → 1');
    expect(tables(desk.playTables().draw())).toContain('1 D–A');
  });

  test('seats a latecomer in the empty seat, and refuses one more once East–West have moved', () => {
    const desk = testTournament(5, mitchell(3)).draw().playTables().draw();
    desk.enterLate('F');
    expect(tables(desk)).toBe('1 B–E, 2 D–A, 3 F–C');
    expect(refusalFrom(() => desk.enterLate('G')).code).toBe('formats.mitchell-full');
  });
});

test.each([
  [true, 'A 6'],
  [false, 'A 2'],
])('with points carried %s, the leader ends as %s', (carried, leader) => {
  const desk = testTournament(4, [
    stage(swiss(2)),
    stage({ kind: 'danish', rounds: 1 }, null, carried),
  ]);
  for (let round = 0; round < 3; round++) desk.draw().playTables();
  const {
    rows,
    tables: [latest],
  } = desk.standings;
  const [{ name, points }] = latest?.rows ?? rows;
  expect(`${name} ${points}`).toBe(leader);
});

test('a consolation orders those beaten in round 1, below all who were not', () => {
  const desk = testTournament(8, knockout({ consolation: true }))
    .draw()
    .playTables();
  expect(desk.round.atTables.map((m) => `${say(m.roundName)} ${pairing(m)}`)).toEqual([
    'Semi-finals A–D',
    'Consolation, round 1 H–E',
    'Semi-finals B–C',
    'Consolation, round 1 G–F',
  ]);
  expect(order(desk.playWhatIsDrawn())).toBe('1A 2B 3C 3D 5E 6F 7G 7H');
});

describe('a correction after the next draw is pointed out', () => {
  test('from a bracket that has sent its survivors on', () => {
    const desk = testTournament(6, [stage(knockout({ survivors: 3 })), stage(groups(1))]);
    desk.draw().playTables().draw();
    expect(desk.overview.qualifiersChanged).toBe(false);
    desk.beat('F', 'A');
    expect(desk.overview.qualifiersChanged).toBe(true);
    desk.do(deleteRound, { roundId: desk.overview.rounds.at(-1).id, whole: true });
    expect(order(desk.draw().playWhatIsDrawn())).toMatch(/^1B 2C 3F 4/);
  });

  test('in a knockout by tables', () => {
    const desk = testTournament(8, { kind: 'table-knockout', advance: 2 }, AT_FOUR);
    const played = desk.draw().round.atTables;
    for (const match of played) desk.score(match, [1, 2, 3, 31]);
    expect(desk.draw().overview.qualifiersChanged).toBe(false);
    desk.score(played[0], [31, 2, 3, 4]);
    expect(desk.overview.qualifiersChanged).toBe(true);
  });

  test('but not when someone who was passed over comes back', () => {
    const desk = testTournament(4, [stage(groups(1), 2), stage(knockout())])
      .draw()
      .playWhatIsDrawn();
    desk.do(withdraw, { entrantId: desk.id('A') });
    expect(tables(desk.draw())).toBe('1 B–C');
    desk.do(comeBack, { entrantId: desk.id('A') });
    expect(desk.overview.qualifiersChanged).toBe(false);
  });
});

test('a knockout by tables asks before a lot parts two who are level', () => {
  const desk = testTournament(8, { kind: 'table-knockout', advance: 2 }, AT_FOUR);
  const [first, second] = desk.draw().round.atTables;
  desk.score(first, [1, 5, 5, 31]);
  const goingOn = () =>
    desk.round.matches.map(({ sides }) => sides.map((side) => +side.goesOn).join(''));
  expect(goingOn()).toEqual(['1000', '0000']);
  desk.score(second, [1, 2, 3, 31]);
  expect(goingOn()).toEqual(['1000', '1100']);
  const { code, consequences } = refusalFrom(() => desk.draw());
  expect(code).toBe('tournament.tie-at-cut');
  expect(consequences.map(say).sort()).toEqual(
    first.sides
      .slice(1, 3)
      .map(({ name }) => name)
      .sort(),
  );
});

describe('a round arranged beforehand', () => {
  const arrange = (desk: Desk, name, round, kind) =>
    desk.do(arrangeRound, { entrantId: desk.id(name), stage: 1, round, kind });

  test('is a win for a bye and a draw for an excuse, and outlasts a restart and a new pairing', () => {
    const desk = testTournament(6, swiss(3));
    arrange(desk, 'E', 1, 'bye');
    arrange(desk, 'F', 1, 'excused');
    desk.club = reopened(desk.club);
    expect(desk.overview.arranged.map(({ kind }) => kind)).toEqual(['bye', 'excused']);
    desk.do(pairAgain, { roundId: desk.draw().round.id, drawSeed: null });
    expect(idle(desk)).toEqual(['E bye', 'F excused']);
    desk.playTables();
    expect([desk.row('E').points, desk.row('F').points]).toEqual([2, 1]);
    expect(desk.draw().round.atTables).toHaveLength(3);
    expect(desk.overview.arranged).toEqual([]);
  });

  test('can be taken back during that round, which seats them if someone is free', () => {
    const desk = testTournament(4, swiss(2));
    arrange(desk, 'A', 1, 'excused');
    expect(desk.draw().round.atTables).toHaveLength(1);
    arrange(desk, 'A', 1, null);
    expect([desk.round.atTables.length, idle(desk)]).toEqual([2, []]);
    undo(desk.club);
    expect(idle(desk)).toContain('A excused');
  });

  test('is not taken back unasked where nobody is free to play', () => {
    const desk = testTournament(5, swiss(2));
    arrange(desk, 'A', 1, 'bye');
    desk.draw();
    expect(refusalFrom(() => arrange(desk, 'A', 1, null)).code).toBe('formats.no-table-left');
  });

  test('is refused for the only round that is left to play', () => {
    const desk = testTournament(4, swiss(2));
    arrange(desk, 'A', 1, 'bye');
    expect(refusalFrom(() => arrange(desk, 'A', 2, 'bye')).code).toBe('formats.never-plays');
  });

  test('is refused for a round that is paired, and where all is drawn at once', () => {
    for (const format of [swiss(2), groups(1), knockout()]) {
      const desk = testTournament(4, format).draw();
      expect(refusalFrom(() => arrange(desk, 'A', 1, 'bye')).code).toBe('formats.cannot-arrange');
    }
  });

  test('is numbered through the stages', () => {
    const desk = testTournament(6, [stage(mitchell(2)), stage(swiss(1), null, true)]);
    const open = openRounds(desk.club, { entrantId: desk.id('A') });
    expect(open.map(({ stage, round, number }) => `${stage}.${round}=${number}`).join()).toBe(
      '1.1=1,1.2=2,2.1=3',
    );
  });
});

describe('a side that has won no match is the winner', () => {
  test('when a penalty puts the other below it', () => {
    const desk = testTournament(2, groups(1)).draw().playTables();
    desk.do(addPenalty, { entrantId: desk.id('A'), points: 3, note: 'Signals' });
    expect(order(desk)).toBe('1B 2A');
  });

  test('when it has scored most, and that comes first', () => {
    const standingsRules = { ...defaultStandingsRules(groups(1)), rankBy: 'scored' };
    const desk = testTournament(4, groups(1), { standingsRules }).draw();
    // D makes 60, and the best of the others 21 + 21 + 0.
    for (const name of 'ABC') desk.beat(name, 'D', 20);
    for (const [winner, loser] of ['AB', 'BC', 'CA']) desk.beat(winner, loser, 0);
    expect(order(desk)).toMatch(/^1D 2/);
  });
});

test('a latecomer joins a round robin in which no match has a table yet', () => {
  const desk = testTournament(2, groups(1));
  desk.do(checkIn, { entrantIds: [desk.id('B')], present: false });
  desk.draw().enterLate('C');
  expect(desk.contests).toHaveLength(3);
});

test('the printed regulation says when the format may still change with the entries', () => {
  const desk = testTournament(4, swiss(3));
  const opening = () => planClauses(readTournament(desk.club, desk.tournamentId))[0].key;
  expect(opening()).toBe('formats.clause.swiss');
  desk.do(choosePlan, { plan: null });
  expect(opening()).toBe('formats.clause.proposed');
  desk.draw();
  expect(opening()).not.toBe('formats.clause.proposed');
});

describe('match lengths in a bracket', () => {
  test('lengthening the matches of a knockout that is played out loses no result', () => {
    const desk = testTournament(4, knockout({ thirdPlace: true }))
      .draw()
      .playWhatIsDrawn();
    const before = order(desk);
    const lengthen = () => desk.do(changeSettings, { length: BEST_OF_THREE });
    expect(refusalFrom(lengthen).consequences).toBeDefined();
    desk.do(changeSettings, { length: BEST_OF_THREE }, true);
    expect(desk.overview.waitingResults).toHaveLength(2);
    desk.do(changeSettings, { length: { kind: 'one-game' } }, true);
    expect([order(desk), desk.overview.next.kind]).toEqual([before, 'finish']);
  });

  test('those of a finished knockout cannot be changed', () => {
    const desk = testTournament(4, knockout()).draw().playWhatIsDrawn();
    desk.do(finishTournament, {});
    const roundId = desk.overview.rounds[0].id;
    for (const change of [
      () => desk.do(changeSettings, { length: BEST_OF_THREE }, true),
      () => desk.do(setRoundLength, { roundId, length: BEST_OF_THREE }, true),
    ]) {
      expect(refusalFrom(change).code).toBe('tournament.finished');
    }
  });

  test.each([true, false])(
    'the final keeps its own through a double forfeit (third place %s)',
    (thirdPlace) => {
      const desk = testTournament(4, knockout({ thirdPlace })).draw();
      desk.do(setRoundLength, { roundId: desk.overview.rounds.at(-1).id, length: BEST_OF_THREE });
      const matchId = desk.match('A', 'D').id;
      desk.do(setForfeit, { matchId, absent: [0, 1] });
      desk.do(setForfeit, { matchId, absent: [] });
      expect(desk.contests.filter((m) => m.inGames).map((m) => say(m.roundName))).toEqual([
        'Final',
      ]);
    },
  );
});
