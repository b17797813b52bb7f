// The clock says 15 January 2027.
import { describe, expect, it } from 'vitest';
import { findTournaments } from '#club/archive/tournaments';
import { undo } from '#club/history/undo';
import { mergePeople } from '#club/members/merge';
import { makeAnonymous } from '#club/members/roster';
import { retitleTournament } from '#club/past/retitling';
import { profileOf } from '#club/profiles/profile';
import { closeSeason } from '#club/seasons/closing';
import { setWeight } from '#club/seasons/settings';
import { setFinalScore } from '#club/sheets/endings';
import { setSlip } from '#club/sheets/slips';
import { finishTournament, reopenTournament } from '#club/tournaments/finish';
import { standingsView } from '#club/tournaments/views/standings';
import { HEADINGS, importInto, refusalOfImport } from '#test/club/exchange/importing';
import { idOf, playNight, startSeason, tableOf } from '#test/club/seasons/season-club';
import { contentsOf, refusalFrom, reopened, run, testClub } from '#test/support/club';
import { finalOrdersOf, rollOf, typeNight } from './past-club';

const OF_1987 = { name: '1987', firstDate: '1987-01-01', lastDate: '1987-12-31' };
const archived = (club, filter = {}) =>
  findTournaments(club, { offset: 0, limit: 9, ...filter }).rows.map(
    ({ name, date, winners }) => `${name} ${date} ${winners}`,
  );

describe('a night known only by its final order', () => {
  it('counts in a season, its title, a member’s page and the archive, by its year alone', () => {
    let club = testClub();
    const season = startSeason(club, OF_1987);
    typeNight(club, 'AB CD 2Ef', { name: 'Natale', date: '1987', fieldSize: 12 });
    run(club, closeSeason, season);
    club = reopened(club);

    // The two seconds share 6 + 3, and f is a guest.
    expect(tableOf(club, season)).toBe('1A:10 1B:10 3C:4.5 3D:4.5 3E:4.5');
    expect(rollOf(club)).toEqual(['1987 1987: A / B']);
    expect(profileOf(club, { personId: idOf(club, 'C') }).tournaments).toMatchObject([
      { name: 'Natale', date: '1987', place: 2, entrants: 12 },
    ]);
    const found = [
      { text: '1987' },
      { from: '1987-06-01', to: '1987-06-30' },
      { personId: idOf(club, 'f') },
      season,
    ];
    for (const filter of found) expect(archived(club, filter)).toEqual(['Natale 1987 A / B']);
    for (const filter of [{ from: '1988-01-01' }, { to: '1986-12-31' }]) {
      expect(archived(club, filter)).toEqual([]);
    }
  });

  it('is in neither of two seasons that share its year, until it is put in one', () => {
    const club = testClub();
    const spring = startSeason(club, { ...OF_1987, name: 'Spring', lastDate: '1987-06-30' });
    const autumn = startSeason(club, { ...OF_1987, name: 'Autumn', firstDate: '1987-07-01' });
    const night = typeNight(club, 'A B', { date: '1987' });
    expect([tableOf(club, spring), tableOf(club, autumn)]).toEqual(['', '']);
    run(club, setWeight, { ...autumn, ...night, weight: 100 });
    expect([tableOf(club, spring), tableOf(club, autumn)]).toEqual(['', '1A:10 2B:6']);
  });

  it.each([
    ['A 1B 2C', '1 A, 1 B, 3 C'],
    ['3A 1B', '1 B, 3 A'],
    ['Faro= Luna=AB', '1 Faro, 2 Luna (A / B)'],
  ])('%s stands as %s', (typed, order) => {
    const club = testClub();
    const night = typeNight(club, typed, { name: 'N', date: null });
    expect(finalOrdersOf(club)).toEqual([`N: ${order}`]);
    expect(standingsView(club, night).rows.map(({ rank }) => rank)).toEqual(
      order.match(/\d/g).map(Number),
    );
  });

  it('is corrected in one step, which an open season follows and a closed one does not', () => {
    const club = testClub();
    const [open, closed] = ['Open', 'Closed'].map((name) => startSeason(club, { name }));
    const night = typeNight(club, 'A B C');
    run(club, closeSeason, closed);
    typeNight(club, 'C D A', night);
    expect([tableOf(club, open), tableOf(club, closed)]).toEqual([
      '1C:10 2D:6 3A:3',
      '1A:10 2B:6 3C:3',
    ]);
    undo(club);
    expect(tableOf(club, open)).toBe('1A:10 2B:6 3C:3');
    expect(archived(club)).toEqual(['A B C 2027-01-08 A']);
  });

  it.each([
    ['', { name: 'N' }, 'past.nobody'],
    ['AB BC', {}, 'past.placed-twice'],
    ['Faro=A FARO=B', {}, 'past.placed-twice'],
    ['A 2', {}, 'past.empty-place'],
    ['A 5B', { fieldSize: 4 }, 'past.field-too-small'],
    ['A 1B 1C', { fieldSize: 2 }, 'past.field-too-small'],
    ['A B', { date: '2027-01-16' }, 'past.not-yet'],
    ['A B', { date: '2028' }, 'past.not-yet'],
    ['A B', { date: '1087' }, 'past.too-early'],
  ])('refuses %j with %j', (order, details, code) => {
    const club = testClub();
    const before = contentsOf(club);
    expect(refusalFrom(() => typeNight(club, order, details)).code).toBe(code);
    expect(contentsOf(club)).toEqual(before);
  });

  it('asks before the same night is typed twice, and never replaces one with matches', () => {
    const club = testClub();
    const night = typeNight(club, 'A B');
    expect(refusalFrom(() => typeNight(club, 'A B')).code).toBe('past.twin');
    typeNight(club, 'A B', {}, true);
    expect(finalOrdersOf(club)).toHaveLength(2);
    expect(refusalFrom(() => run(club, reopenTournament, night)).code).toBe('past.only-order');
    const played = playNight(club, 'AB CD');
    expect(refusalFrom(() => typeNight(club, 'A B', played.ref)).code).toBe('past.has-matches');
  });

  it('follows a member who is merged, and keeps the place of one who is erased', () => {
    const club = testClub();
    const night = typeNight(club, 'AB CD', { name: 'N', date: '1987' });
    typeNight(club, 'E F', { name: 'M', date: '1988' });
    run(club, mergePeople, { personId: idOf(club, 'E'), duplicateId: idOf(club, 'A') });
    const personIds = ['C', 'D'].map((letter) => idOf(club, letter));
    run(club, makeAnonymous, { personId: personIds[0] }, { confirmed: true });
    expect(finalOrdersOf(club)[0]).toBe('N 1987: 1 E / B, 2 … / D');

    const sides = [{ place: 1, teamName: null, personIds, points: 7.5 }];
    typeNight(club, '', { ...night, name: 'N', date: '1987', sides });
    expect(finalOrdersOf(club)[0]).toBe('N 1987: 1 … / D 7.5');
  });
});

describe('an imported tournament', () => {
  const RESULTS = `${HEADINGS}\n1;A;21;10;B\n2;A;21;10;C\n3;B;21;10;C`;
  const choices = { tournament: 'Natle', date: '2026-12-20' };
  const ref = { tournamentId: 1 };
  const order = (club) => standingsView(club, ref).rows.map(({ name }) => name);

  it('is renamed and redated into a season, and its file still knows it', async () => {
    const club = testClub();
    const season = startSeason(club, OF_1987);
    await importInto(club, 'results', RESULTS, choices);
    run(club, retitleTournament, { ...ref, name: 'Natale', date: '1987' });
    expect(tableOf(club, season)).toBe('1A:10 2B:6 3C:3');

    const refusal = await refusalOfImport(club, 'results', RESULTS, choices);
    expect(refusal).toMatchObject({ code: 'exchange.corrected', params: { count: 2 } });
    expect(archived(club)).toEqual(['Natale 1987 A']);
    await importInto(club, 'results', RESULTS, { ...choices, overwrite: true });
    expect(archived(club)).toEqual(['Natle 2026-12-20 A']);
  });

  it('is reopened, corrected and finished, and then its file must ask', async () => {
    const club = testClub();
    await importInto(club, 'results', RESULTS, choices);
    run(club, reopenTournament, ref);
    run(club, setFinalScore, { matchId: 1, game: 1, scores: ['10', '21'] }, { confirmed: true });
    run(club, finishTournament, ref);
    expect(order(club)).toEqual(['B', 'A', 'C']);
    expect((await refusalOfImport(club, 'results', RESULTS, choices)).code).toBe(
      'exchange.corrected',
    );
    expect(order(club)).toEqual(['B', 'A', 'C']);
  });

  it('has nothing to lose where it was only reopened and finished again', async () => {
    const club = testClub();
    await importInto(club, 'results', RESULTS, choices);
    run(club, reopenTournament, ref);
    run(club, finishTournament, ref);
    expect((await importInto(club, 'results', RESULTS, choices)).losses).toEqual([]);
  });

  it('asks before it takes another’s name and date, or leaves a closed season’s days', async () => {
    const club = testClub();
    const season = startSeason(club, { firstDate: '2026-01-01' });
    await importInto(club, 'results', RESULTS, choices);
    typeNight(club, 'A B', { name: 'Twin' });
    run(club, closeSeason, season);
    const retitle = (name, date) => run(club, retitleTournament, { ...ref, name, date });
    expect(refusalFrom(() => retitle('twin', '2027-01-08')).code).toBe('past.becomes-twin');
    expect(refusalFrom(() => retitle('Natale', '2025'))).toMatchObject({
      code: 'past.still-counts',
      consequences: [{ params: { name: '2027' } }],
    });
    retitle('Natale', '2026');
    expect(archived(club)).toContain('Natale 2026 A');
  });

  it('takes a corrected score as it is written, whatever the target', async () => {
    const club = testClub();
    await importInto(club, 'results', RESULTS, choices);
    run(club, reopenTournament, ref);
    run(club, setFinalScore, { matchId: 1, game: 1, scores: ['12', '15'] });
    const games = [{ scores: ['9', '9'], stopped: false }];
    run(club, setSlip, { matchId: 2, unit: 'points', games });
    run(club, setSlip, {
      matchId: 3,
      unit: 'points',
      games: [{ ...games[0], scores: ['101', '60'] }],
    });
    expect(standingsView(club, ref).rows).toMatchObject([
      { name: 'B', points: 4, for: 3 * 116 },
      { points: 1 },
      { points: 1 },
    ]);
  });

  it('has a semi-final corrected, which takes the final with it after asking', async () => {
    const club = testClub();
    const cup = `${HEADINGS}\nSemifinale;A;21;10;B\nSemifinale;C;21;10;D\nFinale;A;21;10;C`;
    await importInto(club, 'results', cup, choices);
    const score = (matchId, scores, options?) =>
      run(club, setFinalScore, { matchId, game: 1, scores }, options);
    expect(refusalFrom(() => score(1, ['10', '21'])).code).toBe('sheet.locked-closed');
    run(club, reopenTournament, ref);
    expect(refusalFrom(() => score(1, ['10', '21'])).code).toBe('tournament.later-results');
    score(1, ['10', '21'], { confirmed: true });
    score(3, ['21', '15']);
    run(club, finishTournament, ref);
    expect(archived(club)).toEqual(['Natle 2026-12-20 B']);
  });

  it.each([
    ['a bye', 'Semifinale;A;21;10;B¶Finale;C;21;10;A'],
    ['a third place', 'SF;A;21;10;B¶SF;C;21;10;D¶Finalina;D;21;5;B¶Finale;C;21;10;A'],
    ['a table first', '1;A;21;9;B¶1;C;21;9;D¶2;A;21;9;C¶2;B;21;9;D¶Finale;A;10;21;B'],
    [
      'an uneven draw',
      'QF;A;21;9;B¶QF;C;21;9;D¶QF;E;21;9;F¶SF;E;21;9;A¶SF;G;9;21;C¶Finale;C;21;9;E',
    ],
    ['no final', 'SF;A;21;10;B¶SF;C;21;10;D'],
    ['changing partners', '1;A / B;21;9;C / D¶2;A / C;21;9;B / D¶3;A / D;21;9;B / C'],
  ])('with %s is the same once reopened and finished', async (_, rows) => {
    const club = testClub();
    await importInto(club, 'results', `${HEADINGS}\n${rows.replaceAll('¶', '\n')}`, choices);
    const table = () =>
      standingsView(club, ref).rows.map((row) => `${row.rank}${row.name}${row.for}`);
    const before = table();
    run(club, reopenTournament, ref);
    run(club, finishTournament, ref, { confirmed: true });
    expect(table()).toEqual(before);
  });

  it('is not what a tournament run in the app is retitled as', () => {
    const club = testClub();
    const input = { ...playNight(club, 'AB CD').ref, name: 'N', date: null };
    expect(refusalFrom(() => run(club, retitleTournament, input)).code).toBe('past.run-in-the-app');
  });
});
