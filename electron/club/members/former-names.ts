// The spellings that a person had before a renaming or a merge.
import { and, eq } from 'drizzle-orm';
import { formerNames } from '#db/schema/register';
import { nameKey } from '#engine/text';
import type { Club } from '../club';
import { note } from '../history/notes';
import { personById } from './people';

export interface FormerName {
  readonly personId: number;
  readonly name: string;
}

/** Someone's present name comes before another's former one, which two people may share. */
export function listFormerNames(club: Club): FormerName[] {
  const { personId, name } = formerNames;
  return club.db.select({ personId, name }).from(formerNames).all();
}

export function formerNamesOf(club: Club, personId: number): string[] {
  return rowsOf(club, personId).map(({ name }) => name);
}

/** Adds `names` to the person's spellings, of which none repeats another or their present name. */
export function rememberSpellings(club: Club, personId: number, names: readonly string[]): void {
  const known = new Set([nameKey(personById(club, personId).name)]);
  const isNew = (name: string): boolean => known.size < known.add(nameKey(name)).size;
  for (const { id, name } of rowsOf(club, personId)) {
    if (!isNew(name)) club.db.delete(formerNames).where(eq(formerNames.id, id)).run();
  }
  for (const name of names.filter(isNew)) {
    club.db.insert(formerNames).values({ personId, name }).run();
  }
}

export function forgetSpelling(club: Club, { personId, name }: FormerName): void {
  note(club, 'members.log.spelling-forgotten', { person: personById(club, personId).id });
  const isIt = and(eq(formerNames.personId, personId), eq(formerNames.name, name));
  club.db.delete(formerNames).where(isIt).run();
}

function rowsOf(club: Club, personId: number): { id: number; name: string }[] {
  const isTheirs = eq(formerNames.personId, personId);
  return club.db.select().from(formerNames).where(isTheirs).orderBy(formerNames.id).all();
}
