import { count, eq, ne } from 'drizzle-orm';
import { people } from '#db/schema/club';
import { refuse } from '#engine/refusal';
import type { Club } from '../club';
import { checkedName } from '../names';

export type Person = typeof people.$inferSelect;

/** For a window that may not know when somebody joined. */
export function withoutJoining(person: Person): Person {
  return { ...person, joinedOn: null };
}

/** Members, retired members and guests, in the order in which they were added. */
export function listPeople(club: Club): Person[] {
  return club.db.select().from(people).where(ne(people.status, 'anonymous')).all();
}

export function countMembers(club: Club): number {
  const isMember = eq(people.status, 'member');
  return club.db.select({ rows: count() }).from(people).where(isMember).get()?.rows ?? 0;
}

export function memberIds(club: Club): Set<number> {
  const query = "SELECT id FROM people WHERE status = 'member'";
  return new Set(club.db.$client.prepare<[], number>(query).pluck().all());
}

export function personById(club: Club, personId: number): Person {
  const person = club.db.select().from(people).where(eq(people.id, personId)).get();
  return person ?? refuse('members.unknown');
}

/** Refuses someone who has been made anonymous, too. */
export function namedPerson(club: Club, personId: number): Person {
  const person = personById(club, personId);
  return person.status === 'anonymous' ? refuse('members.unknown') : person;
}

/** Adds a person whether or not the name is taken, and gives the id. */
export function insertPerson(club: Club, name: string, status: 'member' | 'guest'): number {
  const row = { name: checkedName(name), status };
  return club.db.insert(people).values(row).returning({ id: people.id }).get().id;
}

/** Whether any row of any table refers to the person, and would not go with them. */
export function hasHistory(club: Club, personId: number): boolean {
  const sqlite = club.db.$client;
  return referencesToPeople(club).some(
    ({ table, column, isOwned }) =>
      !isOwned &&
      sqlite.prepare(`SELECT 1 FROM "${table}" WHERE "${column}" = ? LIMIT 1`).get(personId),
  );
}

interface Reference {
  readonly table: string;
  readonly column: string;
  /** 1 where the row is deleted with the person. */
  readonly isOwned: number;
}

/** Read from the schema, so that a new table cannot be forgotten. Caches are left out. */
export function referencesToPeople(club: Club): Reference[] {
  const query = `
    SELECT tables.name AS "table", keys."from" AS "column", on_delete = 'CASCADE' AS isOwned
    FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name) AS keys
    WHERE tables.type = 'table' AND keys."table" = 'people' AND tables.name NOT GLOB 'cached_*'`;
  return club.db.$client.prepare<[], Reference>(query).all();
}
