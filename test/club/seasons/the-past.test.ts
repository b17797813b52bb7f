// What happened is read as it stood at the time. The clock says 15 January 2027.
import { describe, expect, it } from 'vitest';
import { mergePeople } from '#club/members/merge';
import { makeAnonymous, setStatus } from '#club/members/roster';
import { profileOf } from '#club/profiles/profile';
import { Rater } from '#club/ratings/rater';
import { closeSeason, reopenSeason } from '#club/seasons/closing';
import { rollOfHonour, saveHonour } from '#club/seasons/honours';
import {
  changeSeason,
  deleteSeason,
  proposedSeason,
  seasonChoices,
  setWeight,
} from '#club/seasons/settings';
import { HEADINGS, importInto } from '#test/club/exchange/importing';
import { refusalFrom, reopened, run, testClub } from '#test/support/club';
import { drawNight, idOf, playNight, SEASON, startSeason, tableOf } from './season-club';

const confirmed = { confirmed: true };
const OF_2020 = { name: '2020', firstDate: '2020-01-01', lastDate: '2020-12-31' };

const rollOf = (club) =>
  rollOfHonour(club).map(
    ({ year, title, winners }) => `${year} ${title}: ${winners.map(({ name }) => name)}`,
  );

function closed2020(teams) {
  const club = testClub();
  const season = startSeason(club, OF_2020);
  const night = playNight(club, teams, { date: '2020-06-01' });
  run(club, closeSeason, season);
  return { club, season, night };
}

/** Closing is not confirmed, so any question fails the test. */
function closeAgain(club, season) {
  run(club, reopenSeason, season, confirmed);
  run(club, closeSeason, season);
}

describe('membership', () => {
  it.each([
    ['joins', (club) => run(club, setStatus, { personId: idOf(club, 'x'), status: 'member' })],
    ['is on an imported roster', (club) => importInto(club, 'members', 'Name\nx')],
    [
      'is made anonymous',
      (club) => run(club, makeAnonymous, { personId: idOf(club, 'x') }, confirmed),
    ],
    [
      'is merged with a new member',
      (club) => run(club, mergePeople, { personId: idOf(club, 'N'), duplicateId: idOf(club, 'x') }),
    ],
    [
      'joins, and is merged with a second entry that was typed as a member',
      (club) => {
        run(club, setStatus, { personId: idOf(club, 'x'), status: 'member' });
        run(club, mergePeople, { personId: idOf(club, 'x'), duplicateId: idOf(club, 'N') });
      },
    ],
  ])('leaves 2020 its champion when a guest of that year %s', async (_, change) => {
    const { club, season } = closed2020('xy Az');
    await change(club);
    closeAgain(club, season);
    expect(tableOf(club, season)).toBe('1A:6');
    expect(rollOf(club)).toEqual(['2020 2020: A']);
    expect(new Rater().answer({ file: club.path, revision: 1 })).toEqual([]);
  });

  it('leaves 2020 a champion who is made anonymous', () => {
    const { club, season } = closed2020('Ax By');
    run(club, makeAnonymous, { personId: idOf(club, 'A') }, confirmed);
    closeAgain(club, season);
    expect(tableOf(club, season)).toBe('1…:10 2B:6');
    expect(rollOf(club)).toEqual(['2020 2020: …']);
  });

  it('counts from the day of joining, which can be corrected and outlasts retiring', () => {
    const club = testClub();
    const season = startSeason(club);
    for (const date of ['2027-01-01', '2027-01-08', '2027-01-15'])
      playNight(club, 'xy Az', { date });
    const pointsAfter = (change) => {
      run(club, setStatus, { personId: idOf(club, 'x'), status: 'member', ...change });
      return profileOf(club, { personId: idOf(club, 'x') }).seasons[0].points;
    };
    const changes = [{}, { joinedOn: '2027-01-08' }, { status: 'retired' }, {}, { joinedOn: null }];
    expect(changes.map(pointsAfter)).toEqual([10, 20, 20, 20, 30]);
    expect(tableOf(club, season)).toBe('1x:30 2A:18');
  });

  it('counts a league for someone who joined while it was being played', () => {
    const club = testClub();
    const season = startSeason(club);
    playNight(club, 'xy Az Bw Cv', { kind: 'league', date: '2027-01-01' });
    run(club, setStatus, { personId: idOf(club, 'x'), status: 'member', joinedOn: '2027-01-10' });
    run(club, setStatus, { personId: idOf(club, 'y'), status: 'member', joinedOn: '2027-06-01' });
    expect(tableOf(club, season)).toBe('1x:10 2A:6 3B:3 4C:0');
  });

  it('gives a member the nights for which they were typed as a guest by mistake', () => {
    const club = testClub();
    const season = startSeason(club);
    playNight(club, 'xy Bz', { date: '2027-01-01' });
    playNight(club, 'Ay Bz');
    run(club, mergePeople, { personId: idOf(club, 'A'), duplicateId: idOf(club, 'x') });
    expect(tableOf(club, season)).toBe('1A:20 2B:12');
  });
});

describe('a season’s line in the roll of honour', () => {
  const correct = (club, changes) => {
    const [{ id, year, title, winners }] = rollOfHonour(club);
    run(club, saveHonour, { honourId: id, year, title, winners, ...changes });
  };
  const addNight = (club, season, teams) => {
    const { ref } = playNight(club, teams, { date: '2020-07-01' });
    run(club, setWeight, { ...season, ...ref, weight: 200 });
  };

  it('keeps a play-off’s winner through any number of reopenings, and a restart', () => {
    const { club: first, season } = closed2020('AB CD');
    correct(first, { winners: [{ personId: idOf(first, 'B') }], year: 2021 });
    closeAgain(first, season);
    run(first, reopenSeason, season, confirmed);

    const club = reopened(first);
    expect(rollOf(club)).toEqual([]);
    expect(profileOf(club, { personId: idOf(club, 'B') }).titles).toEqual([]);
    expect(refusalFrom(() => run(club, deleteSeason, season)).consequences).toMatchObject([
      { params: { winners: 'B' } },
    ]);
    run(club, changeSeason, { ...SEASON, ...OF_2020, ...season, name: 'Sociale' });
    run(club, closeSeason, season);
    expect(rollOf(club)).toEqual(['2021 Sociale: B']);
  });

  it.each([
    ['title', () => ({ title: 'Coppa' }), 'seasons.new-winner', 'A / B', '2020 Coppa: C,D'],
    [
      'winner',
      (club) => ({ winners: [{ personId: idOf(club, 'B') }] }),
      'seasons.keeps-winner',
      'B',
      '2020 2020: B',
    ],
  ])('with a corrected %s, asks where others now come first', (_, changes, code, was, line) => {
    const { club, season } = closed2020('AB CD');
    correct(club, changes(club));
    run(club, reopenSeason, season, confirmed);
    addNight(club, season, 'CD AB');
    expect(refusalFrom(() => run(club, closeSeason, season))).toMatchObject({
      code,
      params: { was, now: 'C / D' },
    });
    run(club, closeSeason, season, confirmed);
    expect(rollOf(club)).toEqual([line]);
  });
});

describe('between two seasons', () => {
  const forgotten = (club, date) =>
    importInto(club, 'results', `${HEADINGS}\n1;B;21;10;A`, { date });
  const acceptNext = (club) => startSeason(club, { ...proposedSeason(club), name: 'Next' });

  it('a forgotten night counts once its season is reopened, which says so', async () => {
    const { club, season } = closed2020('Ax By');
    await forgotten(club, '2020-03-01');
    playNight(club, 'Bx Ay', { date: '2020-04-01', name: 'Typed' });
    const { consequences } = refusalFrom(() => run(club, reopenSeason, season));
    expect(consequences.map(({ params }) => params.name)).toEqual(['Serata', 'Typed']);
    run(club, reopenSeason, season, confirmed);
    expect(tableOf(club, season)).toBe('1B:26 2A:22');
  });

  it.each(['2027-12-31', '2027-01-15'])(
    'tonight is in the next alone, after closing one that ends on %s',
    async (lastDate) => {
      const club = testClub();
      const season = startSeason(club, { lastDate });
      playNight(club, 'Ax By');
      run(club, closeSeason, season);
      const tonight = drawNight(club, 'Cx Dy');
      expect(seasonChoices(club, tonight.ref)).toEqual([]);

      const next = acceptNext(club);
      await forgotten(club, '2027-01-15');
      run(club, reopenSeason, season, confirmed);
      tonight.beat('Cx', 'Dy');
      expect(tableOf(club, season)).toBe('1A:10 2B:6');
      expect(tableOf(club, next).split(' ').sort().join(' ')).toBe('1B:10 1C:10 3A:6 3D:6');
    },
  );

  it('the next is proposed past the years in which nothing was played', () => {
    const { club } = closed2020('Ax By');
    expect(proposedSeason(club)).toMatchObject({ firstDate: '2027-01-01', lastDate: '2027-12-31' });
    playNight(club, 'Ax By', { date: '2022-06-01' });
    expect(proposedSeason(club)).toMatchObject({ firstDate: '2022-01-01', lastDate: '2022-12-31' });
  });
});

it('ranks three shared nights level with one whole, open or closed', async () => {
  const club = testClub();
  const season = startSeason(club, { scheme: { ...SEASON.scheme, scale: [6, 3, 1] } });
  const circle = `${HEADINGS}\n1;A;21;10;B\n2;B;21;10;C\n3;C;21;10;A`;
  for (const day of [1, 2, 3])
    await importInto(club, 'results', circle, { date: `2027-01-0${day}` });
  for (const teams of ['Dx yz', 'yz Dx', 'yz vw Dx']) playNight(club, teams);
  expect(tableOf(club, season)).toBe('1A:10 1B:10 1C:10 1D:10');
  run(club, closeSeason, season);
  expect(tableOf(reopened(club), season)).toBe('1A:10 1B:10 1C:10 1D:10');
});
