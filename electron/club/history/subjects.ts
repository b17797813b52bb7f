// What a note is about, by id, and what that is called: now or, once it is gone, when last noted.
import { and, eq } from 'drizzle-orm';
import { writeJson, type JsonValue } from '#db/json';
import { statementOf } from '#db/prepared';
import { logNames } from '#db/schema/club';
import type { Club } from '../club';
import { NO_NAME } from '../names';

/** People stay ids even here, so that a pair follows a renaming or an erasure. */
type Name = JsonValue<'logName'>;

const textOf = (table: string): string => `SELECT json_array(name) FROM ${table} WHERE id = ?`;

/** Each of these gives JSON, or null. */
const peopleOf = (table: string, condition: string): string => `(
  SELECT json_group_array(person_id ORDER BY ${table}.position) FROM ${table}
  WHERE ${condition} AND person_id IS NOT NULL HAVING count(*) > 0)`;
const quoted = (text: string): string => `nullif(json_quote(${text}), 'null')`;
const LINE_UP = peopleOf('entrant_people', 'entrant_id = entrants.id');
const SIDE = `coalesce(${quoted('coalesce(sides.name, entrants.name)')},
  ${peopleOf('players', 'side_id = sides.id')}, ${LINE_UP}, '[]')`;

const NAME_QUERIES = {
  person: textOf('people'),
  tournament: textOf('tournaments'),
  game: textOf('own_games'),
  season: textOf('seasons'),
  regulation: textOf('regulations'),
  entrant: `
    SELECT json_array(json(coalesce(${quoted('name')}, ${LINE_UP}, '[]')))
    FROM entrants WHERE id = ?`,
  match: `
    SELECT json_group_array(json(${SIDE}) ORDER BY sides.position)
    FROM sides LEFT JOIN entrants ON entrants.id = sides.entrant_id
    WHERE match_id = ? HAVING count(*) > 0`,
};

type Kind = keyof typeof NAME_QUERIES;

const KINDS = {
  person: 'person',
  otherPerson: 'person',
  tournament: 'tournament',
  game: 'game',
  season: 'season',
  regulation: 'regulation',
  entrant: 'entrant',
  otherEntrant: 'entrant',
  match: 'match',
} as const satisfies Record<string, Kind>;

export type Subjects = Readonly<Partial<Record<keyof typeof KINDS, number>>>;

export function subjectNames(club: Club, subjects: Subjects): Record<string, string> {
  return Object.fromEntries(
    listed(subjects).map(({ subject, kind, id }) => [subject, nameOf(club, kind, id)]),
  );
}

const REMEMBER = `
  INSERT INTO log_names (kind, subject_id, name) VALUES (?, ?, ?)
  ON CONFLICT DO UPDATE SET name = excluded.name`;

export function rememberNames(club: Club, subjects: Subjects): void {
  for (const { kind, id } of listed(subjects)) {
    const name = presentName(club, kind, id);
    if (name) statementOf(club.db.$client, REMEMBER).run(kind, id, writeJson('logName', name));
  }
}

export function tournamentOf(club: Club, { tournament, match, entrant }: Subjects): number | null {
  if (tournament !== undefined) return tournament;
  if (match) return valueOf(club, 'SELECT tournament_id FROM matches WHERE id = ?', match);
  if (entrant) return valueOf(club, 'SELECT tournament_id FROM entrants WHERE id = ?', entrant);
  return null;
}

function listed(subjects: Subjects): { subject: string; kind: Kind; id: number }[] {
  return Object.entries(KINDS).flatMap(([subject, kind]) => {
    const id = subjects[subject as keyof Subjects];
    return id === undefined ? [] : { subject, kind, id };
  });
}

function nameOf(club: Club, kind: Kind, id: number): string {
  const sides = presentName(club, kind, id) ?? rememberedName(club, kind, id) ?? [''];
  const written = sides.map((side) =>
    typeof side === 'string' ? side : side.map((one) => nameOf(club, 'person', one)).join(' / '),
  );
  return written.map((side) => side || NO_NAME).join(' – ');
}

function presentName(club: Club, kind: Kind, id: number): Name | undefined {
  const json = valueOf<string>(club, NAME_QUERIES[kind], id);
  return json === null ? undefined : JSON.parse(json);
}

function rememberedName(club: Club, kind: Kind, id: number): Name | undefined {
  const isIt = and(eq(logNames.kind, kind), eq(logNames.subjectId, id));
  return club.db.select().from(logNames).where(isIt).get()?.name;
}

function valueOf<T>(club: Club, query: string, id: number): T | null {
  return statementOf<[number], T | null>(club.db.$client, query).pluck().get(id) ?? null;
}
