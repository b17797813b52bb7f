// A league in two divisions. Each year the last two of the first change places with the first two
// of the second.
import { expect, it } from 'vitest';
import { makeNextDivisions } from '#club/qualifying/divisions';
import { finishTournament } from '#club/tournaments/finish';
import { reopened, run, testClub } from '#test/support/club';
import { entered, originsIn, placesIn } from '#test/support/entrants';
import { Desk } from '#test/support/tournament';
import { playNight } from '../seasons/season-club';

function nextSeason(divisions: Desk[], year: number) {
  const [{ club }] = divisions;
  return run(club, makeNextDivisions, {
    divisions: divisions.map(({ ref }, at) => ({ ...ref, name: `Serie ${'AB'[at]} ${year}` })),
    exchanged: 2,
    date: `${year}-01-07`,
  }).map((id) => new Desk(club, id));
}

/** Each beats all who are written after it. */
function playOut(league: Desk, order: string) {
  for (const match of league.draw().contests) {
    const [home, away] = match.sides.map(({ name }) => order.indexOf(name));
    league.score(match, home < away ? [21, 10] : [10, 21]);
  }
  league.do(finishTournament, {});
}

it('makes each year’s divisions from the last, with their settings', () => {
  const club = testClub();
  const settings = { kind: 'league', calendar: { daysBetween: 14, breaks: [] } };
  const opening = [
    playNight(club, 'AB CD EF GH IJ', { ...settings, name: 'Serie A 2027' }),
    playNight(club, 'KL MN OP QR', {
      ...settings,
      name: 'Serie B 2027',
      calendar: { daysBetween: 7, breaks: [] },
    }),
  ];

  const [first, second] = nextSeason(opening, 2028);
  expect(originsIn(first)).toEqual([
    'AB: Place 1 in Serie A 2027',
    'CD: Place 2 in Serie A 2027',
    'EF: Place 3 in Serie A 2027',
    'KL: Place 1 in Serie B 2027',
    'MN: Place 2 in Serie B 2027',
  ]);
  expect(entered(second)).toBe('GH IJ OP QR');

  playOut(first, 'KL CD MN AB EF');
  playOut(second, 'QR GH OP IJ');
  first.club = second.club = reopened(club);
  expect([first, second].map(({ contests }) => contests[2].date)).toEqual([
    '2028-01-21',
    '2028-01-14',
  ]);
  expect([first, second].map(placesIn)).toEqual(['1KL 2CD 3MN 4AB 5EF', '1QR 2GH 3OP 4IJ']);
  expect(nextSeason([first, second], 2029).map(entered)).toEqual(['KL CD MN QR GH', 'AB EF OP IJ']);
});
