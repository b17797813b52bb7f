import type { Club } from '#club/club';
import { insertPerson, listPeople } from '#club/members/people';
import { createSeason } from '#club/seasons/settings';
import { seasonView } from '#club/seasons/view';
import { createTournament } from '#club/tournaments/creating';
import { drawNext } from '#club/tournaments/draw';
import { enter } from '#club/tournaments/entries';
import { finishTournament } from '#club/tournaments/finish';
import { choosePlan } from '#club/tournaments/plan';
import { transact } from '#club/transaction';
import { formatsOf } from '#language/vocabulary';
import { run } from '#test/support/club';
import { Desk } from '#test/support/tournament';

const ENGLISH = formatsOf('en');

export const SEASON = {
  name: '2027',
  game: 'tresette',
  firstDate: '2027-01-01',
  lastDate: '2027-12-31',
  gathers: true,
  scheme: { scale: [10, 6, 3], attendance: 0, bestNights: null },
} as const;

export function startSeason(club: Club, changes = {}) {
  return { seasonId: run(club, createSeason, { ...SEASON, ...changes }) };
}

/** People go by one letter. A small letter is a guest. */
export function idOf(club: Club, letter: string) {
  const status = letter === letter.toUpperCase() ? 'member' : 'guest';
  return (
    listPeople(club).find(({ name }) => name === letter)?.id ?? insertPerson(club, letter, status)
  );
}

/** A tournament, not yet drawn, of teams written as `AB CD`. */
export function enterNight(club: Club, teams: string, settings = {}) {
  const id = transact(club, () => {
    const tournamentId = createTournament(club, { name: teams, ...settings });
    for (const name of teams.split(' ')) {
      enter(club, { tournamentId, name, personIds: [...name].map((letter) => idOf(club, letter)) });
    }
    return tournamentId;
  });
  return new Desk(club, id);
}

export function drawNight(club: Club, teams: string, settings = {}) {
  const desk = enterNight(club, teams, settings);
  const format = { kind: 'round-robin', cycles: 1, groups: 1 } as const;
  desk.do(choosePlan, { plan: [{ format, qualifiers: null }] });
  desk.do(drawNext, { roundsDrawn: 0 });
  return desk;
}

/** A finished night, in which each team beat all those written after it. */
export function playNight(club: Club, teams: string, settings = {}) {
  const desk = drawNight(club, teams, settings);
  const order = teams.split(' ');
  for (const match of desk.contests) {
    const [first, second] = match.sides.map(({ name }) => order.indexOf(name));
    desk.win(match, first < second ? 0 : 1);
  }
  desk.do(finishTournament, {});
  return desk;
}

/** `1A:10 2B:6`: rank, name and points. */
export function tableOf(club: Club, season: { seasonId: number }) {
  const { rows } = seasonView(club, season, ENGLISH);
  return rows.map(({ rank, name, points }) => `${rank}${name}:${points}`).join(' ');
}
