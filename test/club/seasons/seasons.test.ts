import { describe, expect, it } from 'vitest';
import { changeDetails } from '#club/club-file';
import { undo } from '#club/history/undo';
import { makeAnonymous, renamePerson, setStatus } from '#club/members/roster';
import { closeSeason, reopenSeason } from '#club/seasons/closing';
import { deleteHonour, rollOfHonour, saveHonour } from '#club/seasons/honours';
import {
  changeSeason,
  deleteSeason,
  proposedSeason,
  seasonChoices,
  setWeight,
} from '#club/seasons/settings';
import { seasonLeaders, seasonView } from '#club/seasons/view';
import { withdraw } from '#club/tournaments/comings-and-goings';
import { deleteTournament } from '#club/tournaments/creating';
import { changeSettings } from '#club/tournaments/settings';
import { trucoRules } from '#engine/games/truco/rules';
import { formatsOf } from '#language/vocabulary';
import { HEADINGS, importInto } from '#test/club/exchange/importing';
import { refusalFrom, reopened, run, testClub } from '#test/support/club';
import { contentsOf } from '#test/support/contents';
import {
  drawNight,
  enterNight,
  idOf,
  playNight,
  SEASON,
  startSeason,
  tableOf,
} from './season-club';

const ENGLISH = formatsOf('en');

const confirmed = { confirmed: true };

const rollOf = (club) =>
  rollOfHonour(club).map(({ year, winners }) => `${year} ${winners.map(({ name }) => name)}`);

describe('what counts in a season', () => {
  it('is every tournament and league of its game between its dates, even if played before', () => {
    const club = testClub();
    playNight(club, 'AB CD', { date: '2027-01-01' });
    playNight(club, 'CD AB', { date: '2026-12-31' });
    playNight(club, 'CD AB', { rules: trucoRules({ target: 15 }) });
    const tresette = startSeason(club);
    const truco = startSeason(club, { name: 'Truco', game: 'truco' });
    const both = startSeason(club, { name: 'Both', game: null });
    const byHand = startSeason(club, { name: 'Cup', gathers: false });
    playNight(club, 'AC BD', { kind: 'league' });

    expect(tableOf(club, tresette)).toBe('1A:20 2B:16 2C:16 4D:12');
    expect(tableOf(club, truco)).toBe('1C:10 1D:10 3A:6 3B:6');
    expect(tableOf(club, both)).toBe('1A:26 1C:26 3B:22 3D:22');
    expect(tableOf(club, byHand)).toBe('');
    expect(seasonLeaders(club, ENGLISH).map(({ name }) => name)).toEqual(['2027', 'Truco', 'Both']);
  });

  it('lists those who share a rank in the name order of the language', () => {
    const club = testClub();
    playNight(club, 'AB CD');
    const season = startSeason(club);
    run(club, renamePerson, { personId: idOf(club, 'A'), name: 'Muñoz', nickname: null });
    run(club, renamePerson, { personId: idOf(club, 'B'), name: 'Munt', nickname: null });
    const first = (language) => seasonView(club, season, formatsOf(language)).rows[0].name;
    expect([first('it'), first('es')]).toEqual(['Muñoz', 'Munt']);
  });

  it('follows a change of game during set-up', () => {
    const club = testClub();
    startSeason(club);
    startSeason(club, { name: 'Truco', game: 'truco' });
    const desk = enterNight(club, 'AB CD');
    const weights = () => seasonChoices(club, desk.ref).map(({ weight }) => weight);
    expect(weights()).toEqual([100, 0]);
    desk.do(changeSettings, { rules: trucoRules() });
    expect(weights()).toEqual([0, 100]);
  });

  it('can be chosen by hand, for an undated import too, and survives importing it again', async () => {
    const club = testClub();
    const season = startSeason(club);
    const night = playNight(club, 'AB CD');
    await importInto(club, 'results', `${HEADINGS}\n1;C / D;21;10;A / B`);
    expect(tableOf(club, season)).toBe('1A:10 1B:10 3C:6 3D:6');

    run(club, setWeight, { ...season, tournamentId: night.tournamentId + 1, weight: 200 });
    expect(tableOf(club, season)).toBe('1C:26 1D:26 3A:22 3B:22');
    run(club, setWeight, { ...season, ...night.ref, weight: 0 });
    await importInto(club, 'results', `${HEADINGS}\n1;C / D;10;21;A / B`);
    expect(tableOf(club, season)).toBe('1A:20 1B:20 3C:12 3D:12');
  });

  it('begins with a night’s first result, and follows every correction', () => {
    const club = testClub();
    const season = startSeason(club);
    const desk = drawNight(club, 'AB CD');
    expect(seasonView(club, season, ENGLISH).nights).toEqual([]);
    desk.beat('AB', 'CD');
    expect(seasonView(club, season, ENGLISH).nights).toMatchObject([{ state: 'playing' }]);
    desk.beat('CD', 'AB', 10, true);
    expect(tableOf(club, season)).toBe('1C:10 1D:10 3A:6 3B:6');
    undo(club);
    expect(tableOf(club, season)).toBe('1A:10 1B:10 3C:6 3D:6');
  });

  it('leaves guests out unless they join that day, and keeps those who retire', () => {
    const club = testClub();
    const season = startSeason(club);
    playNight(club, 'xy Az');
    expect(tableOf(club, season)).toBe('1A:6');
    run(club, setStatus, { personId: idOf(club, 'x'), status: 'member' });
    run(club, setStatus, { personId: idOf(club, 'A'), status: 'retired' });
    run(club, makeAnonymous, { personId: idOf(club, 'y') }, confirmed);
    expect(tableOf(club, season)).toBe('1x:10 2A:6');
  });

  it('gives nothing to those who were entered and never came', async () => {
    const club = testClub();
    const season = startSeason(club, { scheme: { ...SEASON.scheme, attendance: 1 } });
    const desk = drawNight(club, 'AB CD EF');
    desk.do(withdraw, { entrantId: desk.id('EF') }, true);
    desk.beat('AB', 'CD');
    expect(tableOf(club, season)).toBe('1A:11 1B:11 3C:7 3D:7');

    const rows = `${HEADINGS};outcome\n1;A;21;3;B\n1;G;;;;excused`;
    await importInto(club, 'results', rows, { date: '2027-06-01' });
    expect(tableOf(club, season)).toBe('1A:22 2B:15 3C:7 3D:7');
  });

  it('never credits by name, and tells namesakes apart by nickname', () => {
    const club = testClub();
    const season = startSeason(club);
    playNight(club, 'Ax By');
    run(club, renamePerson, { personId: idOf(club, 'B'), name: 'A', nickname: 'junior' });
    expect(tableOf(club, season)).toBe('1A:10 2A (junior):6');
  });

  it('is not spoilt by a tournament with damaged rules', () => {
    const club = testClub();
    const season = startSeason(club);
    playNight(club, 'CD AB');
    playNight(club, 'AB CD');
    club.db.$client.exec(`UPDATE tournaments SET rules = '{"ga' WHERE id = 1`);
    expect(tableOf(club, season)).toBe('1A:10 1B:10 3C:6 3D:6');
  });
});

describe('a season’s settings', () => {
  const scheme = (scale, attendance = 0) => ({ scheme: { scale, attendance, bestNights: null } });

  it.each([
    [{ name: ' ' }, 'app.name-empty', 'name'],
    [{ name: 'AUTUMN  cup' }, 'seasons.name-taken', 'name'],
    [{ lastDate: '2026-12-31' }, 'seasons.ends-first', 'lastDate'],
    [scheme([]), 'seasons.no-points', 'scheme.scale'],
    [scheme([10, 6, 8]), 'seasons.scale-rises', 'scheme.scale'],
  ])('refuse %j', (changes, code, field) => {
    const club = testClub();
    startSeason(club, { name: 'Autumn Cup' });
    expect(refusalFrom(() => startSeason(club, changes))).toMatchObject({ code, field });
  });

  it('re-rank that season alone, which can be deleted without its tournaments', () => {
    const club = testClub();
    const [season, other] = [startSeason(club), startSeason(club, { name: 'Other' })];
    playNight(club, 'Ax By');
    run(club, changeSeason, { ...season, ...SEASON, ...scheme([], 3) });
    expect(tableOf(club, season)).toBe('1A:3 1B:3');
    expect(refusalFrom(() => run(club, deleteSeason, season)).consequences).toEqual([]);
    run(club, deleteSeason, season, confirmed);
    expect(tableOf(club, other)).toBe('1A:10 2B:6');
  });

  it('are proposed from the season that was last closed', () => {
    const club = testClub();
    expect(proposedSeason(club)).toMatchObject({ firstDate: '2027-01-01', lastDate: '2027-12-31' });
    const season = startSeason(club, { firstDate: '2026-01-01', lastDate: '2026-08-31' });
    playNight(club, 'AB CD', { date: '2026-05-01' });
    expect(seasonView(club, season, ENGLISH).isOverdue).toBe(true);
    run(club, closeSeason, season);
    const next = { firstDate: '2026-09-01', lastDate: '2027-08-31', scheme: SEASON.scheme };
    expect(proposedSeason(club)).toMatchObject(next);
  });
});

describe('closing a season', () => {
  it('freezes its table against all that happens later, and names joint winners', () => {
    const club = testClub();
    const season = startSeason(club);
    const night = playNight(club, 'AB Cx');
    const { rows, race } = seasonView(club, season, ENGLISH);
    run(club, closeSeason, season);

    playNight(club, 'CD AB');
    night.do(deleteTournament, {}, true);
    run(club, setStatus, { personId: idOf(club, 'x'), status: 'member' });
    run(club, changeDetails, { name: 'Circolo', scoring: 'classic' });
    expect(refusalFrom(() => run(club, changeSeason, { ...season, ...SEASON })).code).toBe(
      'seasons.closed',
    );

    const later = reopened(club);
    expect(seasonView(later, season, ENGLISH)).toMatchObject({
      rows,
      race,
      nights: [{ name: 'AB Cx' }],
    });
    expect(rollOf(later)).toEqual(['2027 A,B']);
    expect(seasonLeaders(later, ENGLISH)).toEqual([]);
  });

  it('needs a result, asks about what is unfinished, and can be undone', () => {
    const club = testClub();
    const season = startSeason(club);
    const desk = drawNight(club, 'AB CD EF');
    const closing = () => refusalFrom(() => run(club, closeSeason, season));
    expect(closing().code).toBe('seasons.nothing-to-close');
    desk.beat('AB', 'CD');
    expect(closing().consequences).toMatchObject([{ params: { name: 'AB CD EF' } }]);

    const before = contentsOf(club);
    run(club, closeSeason, season, confirmed);
    undo(club);
    expect(contentsOf(club)).toEqual(before);
  });

  it('is reversed only on purpose, with corrections but without the nights played since', () => {
    const club = testClub();
    const season = startSeason(club);
    const desk = drawNight(club, 'AB CD');
    desk.beat('AB', 'CD');
    run(club, closeSeason, season, confirmed);
    desk.beat('CD', 'AB', 10, true);
    playNight(club, 'EF GH');

    expect(refusalFrom(() => run(club, reopenSeason, season)).code).toBe('seasons.reopen');
    run(club, reopenSeason, season, confirmed);
    expect(tableOf(club, season)).toBe('1C:10 1D:10 3A:6 3B:6');
    expect(rollOf(club)).toEqual([]);
  });
});

describe('the roll of honour', () => {
  it('takes typed years and a play-off, and forgets a name made anonymous', () => {
    const club = testClub();
    const season = startSeason(club);
    playNight(club, 'AB CD');
    run(club, closeSeason, season);
    const [{ id }] = rollOfHonour(club);
    const member = { personId: idOf(club, 'B'), name: 'B' };
    const old = { honourId: null, year: 1987, title: 'Sociale' };

    expect(refusalFrom(() => run(club, saveHonour, { ...old, winners: [] })).field).toBe('winners');
    run(club, saveHonour, {
      ...old,
      winners: [member, member, { personId: null, name: ' Gino ' }],
    });
    run(club, saveHonour, { honourId: id, year: 2027, title: '2027', winners: [member] });
    expect(rollOf(club)).toEqual(['2027 B', '1987 B,Gino']);

    run(club, makeAnonymous, member, confirmed);
    expect(rollOf(club)).toEqual(['2027 …', '1987 …,Gino']);
    expect(refusalFrom(() => run(club, deleteHonour, { honourId: id })).code).toBe(
      'seasons.honour-of-season',
    );
    run(club, deleteHonour, { honourId: id + 1 });
    expect(rollOf(club)).toEqual(['2027 …']);
  });
});
