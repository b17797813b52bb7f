// Every season here gives 10, 6 and 3.
import { describe, expect, it } from 'vitest';
import { mergePeople } from '#club/members/merge';
import { deletePerson, makeAnonymous } from '#club/members/roster';
import { profileOf } from '#club/profiles/profile';
import { closeSeason, reopenSeason } from '#club/seasons/closing';
import { changeSeason } from '#club/seasons/settings';
import { rollOf, typeNight } from '#test/club/past/past-club';
import { circolo } from '#test/support/cli';
import { refusalFrom, reopened, run, testClub } from '#test/support/club';
import { idOf, playNight, SEASON, startSeason, tableOf } from './season-club';

const confirmed = { confirmed: true };
const pageOf = (club, letter) => profileOf(club, { personId: idOf(club, letter) });
const merge = (club, kept, gone) =>
  run(club, mergePeople, { personId: idOf(club, kept), duplicateId: idOf(club, gone) }, confirmed);

function seasonOf(ranks, ...nights) {
  const club = testClub();
  const season = startSeason(club, { ranks });
  for (const night of nights) typeNight(club, night);
  return { club, season };
}

describe('a season of pairs', () => {
  it('adds up the same two in either order, played or typed, and leaves out singles', () => {
    const { club, season } = seasonOf('pairs', 'AB CD Ef', 'AC BD', 'A B');
    playNight(club, 'DC BA');
    expect(tableOf(club, season)).toBe('1A / B:16 1C / D:16 3A / C:10 4B / D:6 5E / f:3');
    expect(pageOf(club, 'A').seasons).toMatchObject([
      { rank: 1, points: 16, nights: 2, side: 'A / B' },
      { rank: 3, points: 10, nights: 1, side: 'A / C' },
    ]);
    run(club, changeSeason, { ...SEASON, ...season, ranks: 'members' });
    expect(tableOf(club, season)).toBe('1A:36 2B:28 3C:26 4D:22 5E:3');
  });

  it('closes with each winning pair apart on the roll, and the title on all their pages', () => {
    const { club: before, season } = seasonOf('pairs', 'AB CD', 'CD AB EF');
    run(before, closeSeason, season);
    typeNight(before, 'EF AB');
    const club = reopened(before);
    expect(tableOf(club, season)).toBe('1A / B:16 1C / D:16 3E / F:3');
    expect(rollOf(club)).toEqual(['2027 2027: A / B; C / D']);
    expect([...'ABCDE'].map((letter) => pageOf(club, letter).titles.length)).toEqual([
      1, 1, 1, 1, 0,
    ]);

    run(club, reopenSeason, season, confirmed);
    expect(refusalFrom(() => run(club, closeSeason, season)).code).toBe('seasons.new-winner');
    run(club, closeSeason, season, confirmed);
    expect(rollOf(club)).toEqual(['2027 2027: A / B']);
  });

  it('joins two pairs that a merge makes one, but once closed only after it asks and reopens', () => {
    const { club, season } = seasonOf('pairs', 'CD AB', 'XB EF');
    run(club, closeSeason, season);
    const ids = { personId: idOf(club, 'A'), duplicateId: idOf(club, 'X') };
    expect(refusalFrom(() => run(club, mergePeople, ids)).code).toBe('members.merge-closed');
    merge(club, 'A', 'X');
    expect(tableOf(club, season)).toBe('1A / B:10 1C / D:10 3A / B:6 3E / F:6');
    expect(refusalFrom(() => merge(club, 'C', 'D')).code).toBe('members.merge-met');
    run(club, reopenSeason, season, confirmed);
    expect(tableOf(club, season)).toBe('1A / B:16 2C / D:10 3E / F:6');
  });

  it('keeps the pair of someone who is erased', () => {
    const { club, season } = seasonOf('pairs', 'AB CD');
    run(club, closeSeason, season);
    const personId = idOf(club, 'A');
    expect(refusalFrom(() => run(club, deletePerson, { personId })).code).toBe(
      'members.has-history',
    );
    run(club, makeAnonymous, { personId }, confirmed);
    expect([tableOf(club, season), ...rollOf(club)]).toEqual([
      '1… / B:10 2C / D:6',
      '2027 2027: … / B',
    ]);
  });
});

describe('a season of teams', () => {
  const NIGHTS = ['Faro=AB Luna=CD EF', 'Luna=CD Faro=AG', 'Faro= FE'];

  it('follows a team by its name, with its latest people', () => {
    const { club, season } = seasonOf('teams', ...NIGHTS);
    run(club, closeSeason, season);
    expect(tableOf(club, season)).toBe('1Faro:26 2Luna:16 3E / F:9');
    expect(rollOf(club)).toEqual(['2027 2027: Faro (A / G)']);
    expect(pageOf(club, 'G').seasons).toMatchObject([{ rank: 1, side: 'Faro' }]);
  });

  it('is printed by the command line, with who is in each', async () => {
    const { club } = seasonOf('teams', ...NIGHTS);
    const { out } = await circolo('standings', club.path, '--season', '2027', '--json');
    expect(JSON.parse(out)).toMatchObject([
      { rank: 1, name: 'Faro', points: 26, people: ['A', 'G'] },
      { rank: 2, name: 'Luna', points: 16 },
      { rank: 3, name: 'E / F', points: 9 },
    ]);
    expect((await circolo('standings', club.path, '--season', '2027')).out).toMatch(
      /1 +Faro +A \/ G +26/,
    );
  });
});

describe('reopening a season that was closed early', () => {
  function closedEarly(next) {
    const club = testClub();
    const first = startSeason(club, { name: 'First', firstDate: '2026-09-01' });
    typeNight(club, 'AB CD');
    run(club, closeSeason, first);
    const second = startSeason(club, { name: 'Second', firstDate: '2027-01-16', ...next });
    const question = refusalFrom(() => run(club, reopenSeason, first));
    run(club, reopenSeason, first, confirmed);
    playNight(club, 'CD AB', { date: '2027-02-01' });
    return { tables: [tableOf(club, first), tableOf(club, second)], question };
  }

  it('ends it where the next begins, and says so, so that no night counts twice', () => {
    const { tables, question } = closedEarly({});
    expect(question.consequences).toMatchObject([{ key: 'seasons.endsBefore' }]);
    expect(tables).toEqual(['1A:10 1B:10 3C:6 3D:6', '1C:10 1D:10 3A:6 3B:6']);
  });

  it.each([{ ranks: 'pairs' }, { game: 'truco' }, { lastDate: '2027-03-31' }])(
    'leaves its days alone beside one of %j, which runs alongside',
    (next) => {
      const { tables, question } = closedEarly(next);
      expect(question.consequences ?? []).toEqual([]);
      expect(tables[0]).toBe('1A:16 1B:16 1C:16 1D:16');
    },
  );
});
