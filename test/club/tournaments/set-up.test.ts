import { describe, expect, test } from 'vitest';
import { addPerson } from '#club/members/roster';
import { createTournament, deleteTournament } from '#club/tournaments/creating';
import { drawNext } from '#club/tournaments/draw';
import {
  drawPartners,
  enter,
  pickPerson,
  removeEntrant,
  seedEntrants,
} from '#club/tournaments/entries';
import { choosePlan } from '#club/tournaments/plan';
import { copyLastSettings } from '#club/tournaments/regulation';
import { changeSettings } from '#club/tournaments/settings';
import { hatView } from '#club/tournaments/views/entrants';
import { setUpView } from '#club/tournaments/views/set-up';
import { tresetteRules } from '#engine/games/tresette/rules';
import { trucoRules } from '#engine/games/truco/rules';
import { contentsOf, refusalFrom, run, testClub } from '#test/support/club';
import { Desk, pairing, testTournament } from '#test/support/tournament';

const KNOCKOUT = { kind: 'knockout', thirdPlace: false } as const;
const SWISS = { kind: 'swiss', rounds: 3 } as const;

function newNight(members: string[], club = testClub()) {
  const ids = members.map((name) => run(club, addPerson, { name, status: 'member' }));
  return { desk: new Desk(club, run(club, createTournament, { name: 'Friday' })), ids };
}

const names = (desk: Desk) => desk.entrants.entrants.map((entrant) => entrant.name);
const setUp = (desk: Desk) => setUpView(desk.club, desk.ref);

describe('entries', () => {
  test('members picked one after another form pairs, and nobody is in two', () => {
    const { desk, ids } = newNight(['Ada', 'Bice', 'Ciro']);
    for (const personId of ids) desk.do(pickPerson, { personId, alone: false });
    expect(names(desk)).toEqual(['Ada / Bice', 'Ciro']);
    expect(refusalFrom(() => desk.do(pickPerson, { personId: ids[0]!, alone: false }))).toEqual({
      code: 'tournament.entered-with',
      params: { name: 'Ada', team: 'Ada / Bice' },
      field: 'people',
    });
    expect(refusalFrom(() => desk.draw())).toMatchObject({
      code: 'tournament.no-partner',
      params: { name: 'Ciro' },
    });
  });

  test('a draw pairs those who came alone, and leaves chosen pairs and the odd one out', () => {
    const { desk, ids } = newNight([...'ABCDEFG']);
    desk.do(enter, { personIds: ids.slice(0, 2) });
    for (const personId of ids.slice(2)) desk.do(pickPerson, { personId, alone: true });
    desk.do(drawPartners, {});
    const teams = desk.entrants.entrants.map(({ people }) => people.map(({ name }) => name));
    expect(teams.map((team) => team.length)).toEqual([2, 2, 2, 1]);
    expect(teams[0]).toEqual(['A', 'B']);
    expect(teams.flat().sort()).toEqual([...'ABCDEFG']);
  });

  test('a team name is enough, and an empty entry is not', () => {
    const { desk } = newNight([]);
    desk.do(enter, { name: '  I  Forestieri ', personIds: [] });
    expect(names(desk)).toEqual(['I Forestieri']);
    expect(refusalFrom(() => desk.do(enter, { name: ' ', personIds: [] })).field).toBe('people');
  });

  test('an entrant can be removed until they are drawn', () => {
    const desk = testTournament(5, KNOCKOUT);
    desk.do(removeEntrant, { entrantId: desk.id('E') });
    desk.do(seedEntrants, { order: [desk.id('C')] });
    expect(desk.draw().round.matches.map(pairing)).toEqual(['C–D', 'A–B']);
    const refusal = refusalFrom(() => desk.do(removeEntrant, { entrantId: desk.id('A') }));
    expect(refusal.code).toBe('tournament.entrant-drawn');
  });

  test('a game for single players breaks up the pairs, and takes a format that seats it', () => {
    const desk = testTournament(3, KNOCKOUT);
    desk.do(changeSettings, { rules: tresetteRules({ variant: 'terziglio' }) });
    expect(names(desk)).toEqual(['A1', 'A2', 'B1', 'B2', 'C1', 'C2']);
    expect(desk.draw().round.matches.map(({ sides }) => sides.length)).toEqual([3, 3]);
    expect(desk.playTables().standings.rows.map((row) => row.points)).toEqual([4, 4, 1, 1, 1, 1]);
  });
});

describe('the format', () => {
  test('follows the entrants and the hours until one is chosen, and is settled by the start', () => {
    const desk = testTournament(6, KNOCKOUT);
    desk.do(choosePlan, { plan: null });
    expect(setUp(desk)).toMatchObject({
      plan: [{ format: { kind: 'round-robin' } }],
      estimate: { rounds: 5, tablesNeeded: 3, minutes: 150 },
    });
    desk.do(changeSettings, { minutesAvailable: 90 });
    desk.draw().do(changeSettings, { minutesAvailable: 600 });
    expect(desk.overview.plan).toEqual([{ format: SWISS, qualifiers: null }]);
    expect(desk.standings.tiebreaks).toEqual(['buchholz', 'difference', 'scored']);
  });

  test.each([
    [4, [{ format: { kind: 'swiss', rounds: 5 }, qualifiers: null }], { format: SWISS }],
    [
      6,
      [
        { format: SWISS, qualifiers: 8 },
        { format: KNOCKOUT, qualifiers: null },
      ],
      { qualifiers: 6 },
    ],
  ] as const)(
    'that cannot work for %i is refused, with the nearest that can',
    (size, plan, nearest) => {
      const desk = testTournament(size, plan);
      const { problem } = setUp(desk);
      expect(refusalFrom(() => desk.draw()).code).toBe(problem!.code);
      expect(problem!.nearest![0]).toMatchObject(nearest);
      desk.do(choosePlan, { plan: problem!.nearest });
      expect(desk.draw().overview.roundsDrawn).toBe(1);
    },
  );

  test('drawn partners need four, and also serve Truco', () => {
    const format = { kind: 'drawn-partners', rounds: 3 } as const;
    const desk = testTournament(3, format, { entrantSize: 1, rules: trucoRules() });
    expect(refusalFrom(() => desk.draw()).code).toBe('formats.too-few-for-partners');
    desk.enterLate('D', 1);
    const { sides } = desk.draw().round.matches[0]!;
    expect(sides.map((side) => side.entrants.length)).toEqual([2, 2]);
  });

  test('the organiser’s own points and tie-breaks outlast a change of format', () => {
    const desk = testTournament(4, KNOCKOUT);
    const points = { win: 3, draw: 1, loss: 0 };
    const own = {
      ...setUp(desk).settings.standingsRules,
      points,
      tiebreaks: ['wins', 'lot'] as const,
    };
    desk.do(changeSettings, { standingsRules: own });
    desk.do(choosePlan, { plan: [{ format: SWISS, qualifiers: null }] });
    expect(desk.draw().playTables().standings.rows).toMatchObject([
      { rank: 1, points: 3, decidedBy: 'lot' },
      { rank: 2, points: 3 },
      { rank: 3 },
      { rank: 4 },
    ]);
  });

  test('the game cannot change after the draw, and a new target asks before recounting', () => {
    const desk = testTournament(4, SWISS).draw().playTables();
    const change = (rules) => refusalFrom(() => desk.do(changeSettings, { rules })).code;
    expect(change(trucoRules())).toBe('tournament.game-drawn');
    expect(change(tresetteRules({ scoring: 'classic' }))).toBe('tournament.game-drawn');
    expect(change(tresetteRules({ target: 31 }))).toBe('tournament.recount');
  });
});

test('"same as last time" copies the settings, and neither the name nor the entrants', () => {
  const settings = { tableCount: 2, feeCents: 500, rules: trucoRules({ target: 15 }) };
  const last = testTournament(4, { ...KNOCKOUT, thirdPlace: true }, settings).draw();
  const { desk } = newNight([], last.club);
  desk.do(copyLastSettings, {});
  expect(setUp(desk)).toMatchObject({
    settings: { ...settings, name: 'Friday' },
    plan: last.overview.plan,
    field: { entrants: 0 },
  });
});

describe('a draw from a hat', () => {
  const fromHat = (desk: Desk, order: string) =>
    desk.do(drawNext, { roundsDrawn: 0, hat: [...order].map((name) => desk.id(name)) });

  test('fills a round table by table, and the last out has the bye', () => {
    const desk = testTournament(5, SWISS);
    expect(refusalFrom(() => fromHat(desk, 'ECADD')).code).toBe('tournament.hat-incomplete');
    fromHat(desk, 'ECADB');
    expect(desk.round.matches.map(pairing)).toEqual(['E–C', 'A–D']);
    expect(desk.round.idle).toMatchObject([{ entrant: { name: 'B' } }]);
  });

  test('fills a bracket from the top down', () => {
    const desk = testTournament(6, KNOCKOUT);
    const kinds = hatView(desk.club, desk.ref).places.map((place) => place.kind);
    expect(kinds).toEqual(['bye', 'contest', 'contest', 'bye', 'contest', 'contest']);
    fromHat(desk, 'FEDCBA');
    expect(desk.contests.map(pairing)).toEqual(['E–D', 'B–A', 'F–?', 'C–?', '?–?']);
  });

  test('fills one group after another', () => {
    const desk = testTournament(6, { kind: 'round-robin', cycles: 1, groups: 2 });
    fromHat(desk, 'ABFCDE');
    const groups = desk.standings.tables.map(({ rows }) => rows.map((row) => row.name).join(''));
    expect(groups).toEqual(['ABF', 'CDE']);
  });
});

test('deleting a tournament asks about its results, and leaves only the people', () => {
  const desk = testTournament(5, SWISS).draw().playTables();
  expect(refusalFrom(() => desk.do(deleteTournament, {})).params).toMatchObject({ results: 2 });
  desk.do(deleteTournament, {}, true);
  const filled = Object.entries(contentsOf(desk.club)).filter(([, rows]) => rows.length > 0);
  expect(filled.map(([table]) => table)).toEqual(['club', 'people']);
});
