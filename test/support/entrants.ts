import type { Club } from '#club/club';
import { listPeople } from '#club/members/people';
import { createTournament } from '#club/tournaments/creating';
import { setLineUps } from '#club/tournaments/squads';
import type { MatchView } from '#club/tournaments/views/match';
import { translatorFor } from '#language/translator';
import { run } from './club';
import { Desk } from './tournament';

/** A tournament with nobody in it yet. */
export function emptyDesk(club: Club, settings = {}) {
  return new Desk(club, run(club, createTournament, { name: 'Final', ...settings }));
}

export function personId(club: Club, name: string) {
  return listPeople(club).find((person) => person.name === name)!.id;
}

/** By the names of the teams, and of their people. */
export function lineUp(desk: Desk, match: MatchView, teams: Record<string, string[]>) {
  const lineUps = Object.entries(teams).map(([team, names]) => ({
    entrantId: desk.id(team),
    personIds: names.map((name) => personId(desk.club, name)),
  }));
  desk.do(setLineUps, { matchId: match.id, lineUps });
}

/** `1A 2D 3B 3C`, with those who are level in the order of the alphabet. */
export function placesIn(desk: Desk) {
  return desk.standings.rows
    .toSorted((a, b) => a.rank - b.rank || a.name.localeCompare(b.name))
    .map(({ rank, name }) => `${rank}${name}`)
    .join(' ');
}

/** In order of seed. */
export function entered(desk: Desk) {
  return desk.entrants.entrants.map(({ name }) => name).join(' ');
}

export function originsIn(desk: Desk) {
  const { say } = translatorFor('en');
  return desk.entrants.entrants.map(
    ({ name, origins }) => `${name}: ${origins.map(say).join('; ')}`,
  );
}
