import type { Club } from '../club';
import { NO_NAME } from '../names';

const person = `SELECT nullif(name, '') FROM people WHERE id = ?`;

const entrantName = (id: string): string => `(
  SELECT coalesce(entrants.name, (
    SELECT group_concat(nullif(people.name, ''), ' / ' ORDER BY entrant_people.position)
    FROM entrant_people JOIN people ON people.id = person_id WHERE entrant_id = entrants.id))
  FROM entrants WHERE entrants.id = ${id})`;

const sideName = `coalesce(sides.name, (SELECT name FROM entrants WHERE id = sides.entrant_id), (
  SELECT group_concat(nullif(people.name, ''), ' / ' ORDER BY players.position)
  FROM players JOIN people ON people.id = person_id WHERE side_id = sides.id),
  ${entrantName('sides.entrant_id')})`;

/** The query for the name of each kind of thing that a note can be about. */
const NAME_QUERIES = {
  person,
  otherPerson: person,
  tournament: 'SELECT name FROM tournaments WHERE id = ?',
  game: 'SELECT name FROM own_games WHERE id = ?',
  season: 'SELECT name FROM seasons WHERE id = ?',
  entrant: `SELECT ${entrantName('?')}`,
  otherEntrant: `SELECT ${entrantName('?')}`,
  match: `SELECT group_concat(${sideName}, ' – ' ORDER BY position) FROM sides WHERE match_id = ?`,
};

export type Subjects = Readonly<Partial<Record<keyof typeof NAME_QUERIES, number>>>;

export function subjectNames(club: Club, subjects: Subjects): Record<string, string> {
  const names: Record<string, string> = {};
  for (const [subject, query] of Object.entries(NAME_QUERIES)) {
    const id = subjects[subject as keyof Subjects];
    if (id !== undefined) names[subject] = valueOf<string>(club, query, id) ?? NO_NAME;
  }
  return names;
}

export function tournamentOf(club: Club, { tournament, match, entrant }: Subjects): number | null {
  if (tournament !== undefined) return tournament;
  if (match) return valueOf(club, 'SELECT tournament_id FROM matches WHERE id = ?', match);
  if (entrant) return valueOf(club, 'SELECT tournament_id FROM entrants WHERE id = ?', entrant);
  return null;
}

function valueOf<T>(club: Club, query: string, id: number): T | null {
  return club.db.$client.prepare<[number], T | null>(query).pluck().get(id) ?? null;
}
