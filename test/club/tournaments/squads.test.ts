import { describe, expect, test } from 'vitest';
import { undo } from '#club/history/undo';
import { entryNotes } from '#club/qualifying/views';
import { Rater } from '#club/ratings/rater';
import { substitute } from '#club/tournaments/comings-and-goings';
import { describeEntry } from '#club/tournaments/entry-details';
import { finishTournament } from '#club/tournaments/finish';
import { changeSettings } from '#club/tournaments/settings';
import { setRoster } from '#club/tournaments/squads';
import { NO_ENTRY_RULES } from '#engine/tournament/entry-vocabulary';
import { insertPerson } from '#club/members/people';
import { transact } from '#club/transaction';
import { refusalFrom } from '#test/support/club';
import { lineUp, personId } from '#test/support/entrants';
import { teamName, testTournament, type Desk } from '#test/support/tournament';

const ALL_PLAY_ALL = { kind: 'round-robin', cycles: 1, groups: 1 } as const;
const rules = (changes) => ({ entryRules: { ...NO_ENTRY_RULES, ...changes } });

function squads() {
  const desk = testTournament(0, ALL_PLAY_ALL, { kind: 'league', ...rules({ squadSize: 4 }) });
  for (const name of 'ABC') desk.enterLate(name, 4);
  return desk.draw();
}

const seated = (desk: Desk, ...teams: string[]) =>
  desk
    .match(...teams)
    .sides.flatMap(({ entrants }) => entrants[0].people.map(({ name }) => name))
    .sort()
    .join(' ');

describe('a line-up', () => {
  test('is nobody until it is named, which can wait until the league is over', () => {
    const desk = squads();
    desk.beat('A', 'B');
    desk.do(finishTournament, {}, true);
    const rated = () =>
      new Rater().answer({ file: desk.club.path, revision: 1 })[0]?.table[0].matches ?? 0;
    const lacking = () => entryNotes(desk.club, desk.ref).lackingLineUps.length;
    expect([seated(desk, 'A', 'B'), lacking(), rated()]).toEqual(['', 1, 0]);

    lineUp(desk, desk.match('A', 'B'), { A: ['A1', 'A4'], B: ['B2', 'B3'] });
    expect([seated(desk, 'A', 'B'), lacking(), rated()]).toEqual(['A1 A4 B2 B3', 0, 1]);
    undo(desk.club);
    expect(seated(desk, 'A', 'B')).toBe('');
  });

  test.each([
    [{ A: ['A1', 'C1'] }, 'not-on-roster', { name: 'C1', team: 'A', roster: 'A1, A2, A3, A4' }],
    [{ A: ['A1', 'A1'] }, 'seated-twice', { name: 'A1' }],
    [{ A: ['A1', 'A2'], B: ['B1'] }, 'line-up-size', { size: 2, team: 'B' }],
    [{ C: ['C1', 'C2'] }, 'not-in-match', { team: 'C' }],
  ])('%j is refused', (teams, cause, params) => {
    const desk = squads();
    const refusal = refusalFrom(() => lineUp(desk, desk.match('A', 'B'), teams));
    expect(refusal).toMatchObject({ code: `entrants.${cause}`, params });
    expect(seated(desk, 'A', 'B')).toBe('');
  });
});

describe('a roster', () => {
  function playedOneNamedAnother() {
    const desk = squads();
    for (const other of 'BC') lineUp(desk, desk.match('A', other), { A: ['A1', 'A2'] });
    desk.beat('A', 'B');
    return desk;
  }

  test('that loses someone unnames the matches ahead, and leaves those played', () => {
    const desk = playedOneNamedAnother();
    const personIds = ['A2', 'A3', 'A4'].map((name) => personId(desk.club, name));
    desk.do(setRoster, { entrantId: desk.id('A'), personIds });
    expect([seated(desk, 'A', 'B'), seated(desk, 'A', 'C')]).toEqual(['A1 A2', '']);
  });

  test('hands a substitute the seats ahead', () => {
    const desk = playedOneNamedAnother();
    const inId = transact(desk.club, () => insertPerson(desk.club, 'A5', 'member'));
    desk.do(substitute, { entrantId: desk.id('A'), outId: personId(desk.club, 'A1'), inId });
    expect([seated(desk, 'A', 'B'), seated(desk, 'A', 'C')]).toEqual(['A1 A2', 'A2 A5']);
  });

  test('holds no more than a squad, nobody of another team, and needs a name', () => {
    const desk = squads();
    const refused = (names, more = {}) => {
      const personIds = names.split(' ').map((name) => personId(desk.club, name));
      return refusalFrom(() => desk.do(setRoster, { entrantId: desk.id('A'), personIds, ...more }))
        .code;
    };
    expect(refused('A1 A2 A3 A4 B1')).toBe('entrants.roster-full');
    expect(refused('A1 A2 B1')).toBe('tournament.entered-with');
    expect(refused('A1 A2 A3', { name: ' ' })).toBe('entrants.squad-unnamed');
    expect(refusalFrom(() => desk.do(changeSettings, rules({ squadSize: 3 }))).code).toBe(
      'entrants.roster-larger',
    );
  });
});

describe('club mates', () => {
  function drawn(clubs: string, format) {
    const desk = testTournament(clubs.length, format, rules({ clubMatesApart: true }));
    [...clubs].forEach((homeClub, at) =>
      desk.do(describeEntry, { entrantId: desk.id(teamName(at)), homeClub }),
    );
    const meetings = desk
      .draw()
      .round.atTables.filter(
        ({ sides: [home, away] }) => home.entrants[0].homeClub === away.entrants[0].homeClub,
      );
    return { desk, meetings: meetings.length };
  }

  test.each([
    { kind: 'knockout', thirdPlace: false },
    { kind: 'double-elimination', secondFinal: false },
    { kind: 'swiss', rounds: 3 },
    { kind: 'danish', rounds: 3 },
    { kind: 'mitchell', rounds: 2 },
    ALL_PLAY_ALL,
  ])('do not meet in round 1 of $kind', (format) => {
    for (const clubs of ['xxxxyyyy', 'xyxyxyxy', 'xyyxxyyx', 'xxyyxxyy', 'xyzxzyx']) {
      expect(drawn(clubs, format).meetings, clubs).toBe(0);
    }
  });

  test('who are too many meet at the fewest tables, and the desk is told', () => {
    const { desk, meetings } = drawn('xxxxxyzw', { kind: 'swiss', rounds: 3 });
    expect([meetings, entryNotes(desk.club, desk.ref).clubMates.length]).toEqual([1, 1]);
  });
});

test('a category has one spelling, and is struck off its entries only after a question', () => {
  const desk = testTournament(2, ALL_PLAY_ALL, rules({ categories: ['Women'] }));
  desk.do(describeEntry, { entrantId: desk.id('A'), categories: ['women', 'Over 80'] });
  expect(desk.entrants.entrants[0].categories).toEqual(['Women', 'Over 80']);

  const without = rules({ categories: ['Over 80'] });
  expect(refusalFrom(() => desk.do(changeSettings, without)).code).toBe('entrants.category-in-use');
  desk.do(changeSettings, without, true);
  expect(desk.entrants.entrants[0].categories).toEqual(['Over 80']);
});
