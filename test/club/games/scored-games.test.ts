import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { findMatches } from '#club/archive/matches';
import { findTournaments } from '#club/archive/tournaments';
import { exportClub } from '#club/exchange/whole-club/export-club';
import { gameChoices, usualRules } from '#club/games/rules';
import { sitDown } from '#club/play/dealing';
import { playLinks } from '#club/play/view';
import { careerOf } from '#club/profiles/career';
import { Rater } from '#club/ratings/rater';
import { ratingsTables } from '#club/ratings/views';
import { setGoal } from '#club/sheets/upkeep';
import { finishTournament } from '#club/tournaments/finish';
import { changeSettings } from '#club/tournaments/settings';
import { setUpView } from '#club/tournaments/views/set-up';
import { rulesSchema } from '#engine/games/rules';
import { translatorFor } from '#language/translator';
import { circolo } from '#test/support/cli';
import { refusalFrom, run, testClub } from '#test/support/club';
import { tempFolder } from '#test/support/folders';
import { testTournament } from '#test/support/tournament';
import { HEADINGS, importInto, matchesOf, refusalOfImport } from '../exchange/importing';
import { idOf, playNight, startSeason, tableOf } from '../seasons/season-club';
import { friendly } from '../sheets/table';

const rulesOf = (game, choices = {}) => rulesSchema.parse({ game, ...choices });
const PERDERE = rulesOf('perdere', { sides: 2 });
const ROUND_ROBIN = { kind: 'round-robin', cycles: 1, groups: 1 } as const;
const ALL = { offset: 0, limit: 100 };
const { say } = translatorFor('en');

function enterScores(desk, results) {
  for (const result of results.split(', ')) {
    const [a, ofA, ofB, b] = result.split(' ');
    const match = desk.match(a, b);
    desk.score(
      match,
      match.sides.map(({ name }) => (name === a ? ofA : ofB)),
    );
  }
}

describe('every game in every format that fits it', () => {
  // The winner's score, and then the others'.
  it.each([
    ['briscola', {}, 2, [2, 0]],
    ['briscola', {}, 1, [2, 1]],
    ['marafone', {}, 2, [41, 30]],
    ['scopa', { sides: 3 }, 1, [11, 4]],
    ['scopone', {}, 1, [21, 4]],
    ['burraco', {}, 2, [-20, -1500]],
    ['perdere', { sides: 2 }, 2, [30, 33]],
    ['perdere', {}, 1, [5, 31]],
  ])(
    '%s %j, entered in %is, is won by whoever wins every match',
    (game, choices, entrantSize, [wins, loses]) => {
      const settings = { club: testClub(), rules: rulesOf(game, choices), entrantSize };
      const sides = settings.rules.sides;
      const entrants = sides > 2 ? 2 * sides : 4;
      const offered = setUpView(
        settings.club,
        testTournament(entrants, ROUND_ROBIN, settings).ref,
      ).choices;
      expect(offered.length).toBeGreaterThan(0);

      for (const { name, plan } of offered) {
        const desk = testTournament(entrants, plan, settings);
        while (desk.overview.next.kind !== 'finish') {
          desk.draw(true);
          while (desk.round.atTables.length > 0) {
            const [match] = desk.round.atTables;
            const firsts = match.sides.map((side) => side.name.split(' / ').sort()[0]);
            desk.score(
              match,
              firsts.map((first) => (first === firsts.toSorted()[0] ? wins : loses)),
            );
          }
        }
        // In a Mitchell A and C both move, and never meet.
        const unbeaten = name === 'mitchell' ? ['A', 'C'] : ['A'];
        expect(
          desk.standings.rows.filter(({ rank }) => rank === 1).map((row) => row.name),
          name,
        ).toEqual(unbeaten);
      }
    },
  );
});

describe('where the lowest wins', () => {
  it('prefers the lower difference, and shows the scores as they were made', () => {
    const desk = testTournament(3, ROUND_ROBIN, { rules: PERDERE }).draw();
    enterScores(desk, 'A 20 31 B, B 5 31 C, C 30 33 A');

    const { rows } = desk.standings;
    expect(rows.map((row) => [row.name, row.for / 3, row.against / 3])).toEqual([
      ['B', 36, 51],
      ['A', 53, 61],
      ['C', 61, 38],
    ]);
    expect(say(rows[0].reason)).toBe(
      'Level on 2; lower difference in the matches among those level: −15 to −8',
    );
  });

  it('measures a player at a table of four against the lowest of the others', () => {
    const settings = { rules: rulesOf('perdere'), entrantSize: 1 };
    const desk = testTournament(4, { kind: 'tables', rounds: 1 }, settings).draw();
    const [match] = desk.contests;
    desk.score(
      match,
      match.sides.map(({ name }) => ({ A: 31, B: 4, C: 20, D: 9 })[name]),
    );
    expect(desk.standings.rows.map((row) => [row.name, row.points, row.against / 3])).toEqual([
      ['B', 6, 9],
      ['D', 4, 4],
      ['C', 2, 4],
      ['A', 0, 4],
    ]);
  });
});

it('keeps each game’s seasons, ratings, career and archive apart', () => {
  const club = testClub();
  const [both, ofBriscola] = [null, 'briscola'].map((game) =>
    startSeason(club, { name: `${game}`, game }),
  );
  playNight(club, 'AB CD');
  playNight(club, 'AC BD', { rules: rulesOf('truco') });
  playNight(club, 'CD AB', { rules: rulesOf('briscola') });
  playNight(club, 'BD AC', { rules: PERDERE });

  expect(tableOf(club, both)).toBe('1A:20 2B:16 2C:16 4D:12');
  expect(tableOf(club, ofBriscola)).toBe('1C:10 1D:10 3A:6 3B:6');

  const a = idOf(club, 'A');
  const ratings = ratingsTables(club, new Rater().answer({ file: club.path, revision: 1 }));
  const ofA = ({ rows }) => Math.sign(rows.find(({ personId }) => personId === a).rating - 1500);
  expect(ratings.map((each) => `${each.game} ${ofA(each)}`)).toEqual([
    'tresette 1',
    'truco 1',
    'perdere -1',
    'briscola -1',
  ]);
  expect(careerOf(club, a).games.map(({ game, won }) => `${game} ${won}`)).toEqual([
    'tresette 1',
    'truco 1',
    'perdere 0',
    'briscola 0',
  ]);

  for (const [game, name] of Object.entries({
    tresette: 'AB CD',
    perdere: 'BD AC',
    briscola: 'CD AB',
  })) {
    expect(findTournaments(club, { ...ALL, game }).rows.map((row) => row.name)).toEqual([name]);
    expect(findMatches(club, { ...ALL, game }).rows.map((row) => row.tournament.name)).toEqual([
      name,
    ]);
  }
});

it('lists Tresette and Truco, and then only what the club has used', () => {
  const club = testClub();
  const usual = () =>
    gameChoices(club)
      .filter(({ isUsual }) => isUsual)
      .map(({ kind }) => kind);
  const first = ['partnership', 'mediatore', 'two-player', 'terziglio', 'chiamata', 'truco'];
  expect(usual()).toEqual(first);

  friendly(rulesOf('burraco'), undefined, club);
  startSeason(club, { game: 'scopa' });
  expect(usual()).toEqual([...first, 'scopa', 'burraco']);
});

it('keeps Tresette’s rules from one variant to the next, and nothing from another game', () => {
  const club = testClub({ scoring: 'classic' });
  const before = rulesOf('tresette', { target: 31, credit: 'higher' });
  expect(usualRules(club, { kind: 'mediatore', before })).toMatchObject({
    ...{ target: 31, credit: 'higher', scoring: 'thirty-four', declarations: false },
  });
  expect(usualRules(club, { kind: 'chiamata', before: PERDERE })).toMatchObject({
    target: 21,
    scoring: 'classic',
  });
});

it('holds each game to its own highest target', () => {
  const burraco = friendly(rulesOf('burraco', { ends: 'target' }));
  burraco.send(setGoal, { goal: 1500 });
  expect(burraco.game().terms.target).toBe(1500);
  expect(refusalFrom(() => friendly().send(setGoal, { goal: 102 }))).toMatchObject({
    params: { limit: 101 },
    field: 'goal',
  });

  const length = { kind: 'best-of-three', deciderTarget: 1000 } as const;
  expect(refusalFrom(() => friendly(undefined, length)).field).toBe('length.deciderTarget');
  const desk = testTournament(2, ROUND_ROBIN, { rules: burraco.view().rules, length });
  desk.do(changeSettings, { rules: rulesOf('truco') });
  expect(desk.overview.length).toEqual({ ...length, deciderTarget: null });
});

it('does not offer the card table for a game that is only scored', () => {
  const { club, matchId, view } = friendly(rulesOf('briscola'));
  expect(playLinks(club, { matchId }).canPlay).toBe(false);
  expect(refusalFrom(() => run(club, sitDown, { rules: view().rules, seats: [{}, {}] })).code).toBe(
    'play.real-cards-only',
  );
});

it('keeps the pairs, and drops the score of a bye, when the game is changed', () => {
  const desk = testTournament(3, ROUND_ROBIN);
  const settings = () => setUpView(desk.club, desk.ref).settings;
  const unplayedScore = { for: 63, against: 30 };
  desk.do(changeSettings, { standingsRules: { ...settings().standingsRules, unplayedScore } });
  desk.do(changeSettings, {
    rules: usualRules(desk.club, { kind: 'perdere', before: settings().rules }),
  });

  expect(settings()).toMatchObject({ entrantSize: 2, standingsRules: { unplayedScore: null } });
  expect(desk.entrants.entrants.map(({ name }) => name)).toEqual(['A', 'B', 'C']);
});

describe('results in and out', () => {
  const file = (scores) => `${HEADINGS}\n1;Ada;${scores};Bea`;

  it('are not read again as Tresette for want of a game', async () => {
    const club = testClub();
    await importInto(club, 'results', file('33;30'), { game: 'perdere' });
    expect((await refusalOfImport(club, 'results', file('33;30'))).code).toBe(
      'exchange.other-game',
    );
    await importInto(club, 'results', file('33;30'), { game: 'tresette' });
    expect(findTournaments(club, ALL).rows[0].winners).toEqual(['Ada']);
  });

  it.each([
    ['burraco', '1.250;-85', 'Ada 1250, Bea -85'],
    ['burraco', '2.000;−100 000', 'Ada 2000, Bea -100000'],
    ['burraco', '1250,0;0', 'Ada 1250, Bea 0'],
    ['scopa', '11.000;12000', 'Ada 11, Bea 12000'],
    ['perdere', '33;30', 'Ada 99, Bea 90'],
  ])('%s reads %s', async (game, scores, read) => {
    const club = testClub();
    await importInto(club, 'results', file(scores), { game });
    expect(matchesOf(club)).toEqual([`1 contest ${read}`]);
  });

  it.each([
    ['burraco', '12,5;0', 'exchange.points-not-whole'],
    ['burraco', '100001;0', 'exchange.score-too-large'],
    ['briscola', '2;-1', 'exchange.not-a-score'],
    ['scopa', '11;-1', 'exchange.negative-score'],
    ['scopa', '11.250;0', 'exchange.points-not-whole'],
  ])('%s refuses %s, naming the row', async (game, scores, code) => {
    expect(await refusalOfImport(testClub(), 'results', file(scores), { game })).toMatchObject({
      code,
      params: { row: 2 },
    });
  });

  it.each([
    [PERDERE, 'A 20 31 B, B 5 31 C, C 30 33 A'],
    [rulesOf('burraco'), 'A -20 -1310 B, B 2500 -5 C, C 30 0 A'],
  ])('an exported tournament comes back in the same order (%#)', async (rules, results) => {
    const desk = testTournament(3, ROUND_ROBIN, { rules }).draw();
    enterScores(desk, results);
    desk.do(finishTournament, {});
    const folder = path.join(tempFolder(), 'out');
    await exportClub(desk.club, folder, translatorFor('en'));

    const exported = fs.globSync(`${folder}/results*/*.csv`);
    const other = path.join(tempFolder(), 'other.circolo');
    expect(fs.readFileSync(`${folder}/tournaments.csv`, 'utf8')).toContain(`;${rules.game};`);
    await circolo('import', other, ...exported, '--as', 'results', '--game', rules.game);
    const { out } = await circolo('standings', other, '--tournament', 'Test night', '--json');
    const figures = (row) => [row.name[0], row.rank, row.for, row.against];
    expect(JSON.parse(out).map(figures)).toEqual(desk.standings.rows.map(figures));
  });
});
