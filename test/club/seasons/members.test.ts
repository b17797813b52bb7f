import { describe, expect, it } from 'vitest';
import { undo } from '#club/history/undo';
import { mergePeople } from '#club/members/merge';
import { listPeople, personById } from '#club/members/people';
import { profileOf } from '#club/profiles/profile';
import { closeSeason } from '#club/seasons/closing';
import { addDeal, declare } from '#club/sheets/deals';
import { setForfeit } from '#club/tournaments/rulings';
import { refusalFrom, run, testClub } from '#test/support/club';
import { contentsOf } from '#test/support/contents';
import { drawNight, enterNight, idOf, playNight, startSeason, tableOf } from './season-club';

const merge = (club, kept, gone, confirmed = false) =>
  run(
    club,
    mergePeople,
    { personId: idOf(club, kept), duplicateId: idOf(club, gone) },
    { confirmed },
  );
const profile = (club, letter) => profileOf(club, { personId: idOf(club, letter) });
const records = (rows) => rows.map(({ name, won, lost }) => `${name}${won}-${lost}`);

describe('a member’s page', () => {
  it('has titles, seasons, tournaments, partners and rivals', () => {
    const club = testClub();
    const past = startSeason(club, {
      name: '2026',
      firstDate: '2026-01-01',
      lastDate: '2026-12-31',
    });
    playNight(club, 'AB CD EF', { date: '2026-06-01' });
    run(club, closeSeason, past);
    startSeason(club);
    playNight(club, 'BD AC');

    const page = profile(club, 'A');
    expect(page.titles).toMatchObject([{ year: 2026 }]);
    expect(page.seasons).toMatchObject([
      { name: '2027', rank: 3, points: 6, nights: 1, isClosed: false },
      { name: '2026', rank: 1, points: 10, nights: 1, isClosed: true },
    ]);
    expect(page.tournaments).toMatchObject([
      { place: 2, entrants: 2 },
      { place: 1, entrants: 3 },
    ]);
    expect(page.games).toMatchObject([{ game: 'tresette', played: 3, won: 2, drawn: 0, lost: 1 }]);
    expect(records(page.partners)).toEqual(['B2-0', 'C0-1']);
    expect(records(page.rivals)[0]).toBe('D1-1');
    expect(records(page.rivals).sort()).toEqual(['B0-1', 'C1-0', 'D1-1', 'E1-0', 'F1-0']);
  });

  it('counts the side’s declarations and whitewashes, and no forfeit', () => {
    const club = testClub();
    const desk = drawNight(club, 'AB CD EF');
    const match = desk.match('AB', 'CD');
    const side = match.sides.findIndex(({ name }) => name === 'AB');
    const game = { matchId: match.id, game: 1 };
    run(club, declare, { ...game, row: 0, side, name: 'three-1', made: true });
    run(club, declare, { ...game, row: 0, side: 1 - side, name: 'three-2', made: true });
    for (const [row, thirds] of [34, 31].entries()) {
      const counts = ['', ''].with(side, String(thirds));
      run(club, addDeal, {
        ...game,
        row,
        deal: { kind: 'tresette', unit: 'thirds', counts, aside: null },
      });
    }
    desk.do(setForfeit, { matchId: desk.match('AB', 'EF').id, absent: [0] });

    expect(profile(club, 'A').games).toMatchObject([
      { played: 1, declarations: 1, whitewashes: 1 },
    ]);
    expect(profile(club, 'C').games).toMatchObject([{ lost: 1, declarations: 1, whitewashes: 0 }]);
    expect(profile(club, 'E').games).toEqual([]);
  });
});

describe('merging two people', () => {
  it('brings their results together, and undo parts them again', () => {
    const club = testClub();
    const season = startSeason(club);
    playNight(club, 'Ax By');
    playNight(club, 'Zx By');
    const before = contentsOf(club);

    merge(club, 'A', 'Z');
    expect(tableOf(club, season)).toBe('1A:20 2B:12');
    expect(records(profile(club, 'B').rivals)).toContain('A0-2');
    expect(listPeople(club).map(({ name }) => name)).not.toContain('Z');
    undo(club);
    expect(contentsOf(club)).toEqual(before);
  });

  it('keeps a member a member', () => {
    const club = testClub();
    merge(club, 'x', 'A');
    expect(personById(club, idOf(club, 'x')).status).toBe('member');
  });

  it.each([
    ['A', 'A', 'members.merge-same'],
    ['A', 'B', 'members.merge-met'],
    ['A', 'C', 'members.merge-met'],
    ['E', 'F', 'members.merge-met'],
    ['E', 'G', 'members.merge-entered'],
  ])('refuses %s and %s', (kept, gone, code) => {
    const club = testClub();
    playNight(club, 'AB CD');
    enterNight(club, 'EF GH');
    expect(refusalFrom(() => merge(club, kept, gone))).toMatchObject({
      code,
      field: 'duplicateId',
    });
  });

  it('asks first where both are in a closed season, which keeps its ranks and one title', () => {
    const club = testClub();
    const season = startSeason(club);
    playNight(club, 'Ax By');
    playNight(club, 'Zx Cy');
    run(club, closeSeason, season);
    expect(refusalFrom(() => merge(club, 'A', 'Z')).code).toBe('members.merge-closed');
    merge(club, 'A', 'Z', true);
    expect(tableOf(club, season)).toBe('1A:10 1A:10 3B:6 3C:6');
    expect(profile(club, 'A').titles).toHaveLength(1);
  });
});
