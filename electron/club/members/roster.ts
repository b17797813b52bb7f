import { eq } from 'drizzle-orm';
import { people } from '#db/schema/club';
import { refuse } from '#engine/refusal';
import { nameKey } from '#engine/text';
import type { Club } from '../club';
import { askFirst, note } from '../history/notes';
import { checkedName, optionalName } from '../names';
import { findLookalikes } from './lookalikes';
import { hasHistory, insertPerson, listPeople, personById, type Person } from './people';

interface PersonRef {
  readonly personId: number;
}

export function addPerson(
  club: Club,
  input: { name: string; status: 'member' | 'guest'; askIfAlike?: boolean },
): number {
  const key = nameKey(checkedName(input.name));
  const namesake = listPeople(club).find((person) => nameKey(person.name) === key);
  if (namesake) askFirst(club, 'members.namesake', { name: namesake.name });
  const [alike] = input.askIfAlike ? findLookalikes([input.name], listPeople(club)) : [];
  if (alike && !namesake) {
    const others = alike.candidates.map(({ name }) => name).join(', ');
    askFirst(club, 'members.lookalike', { name: input.name, others });
  }

  const personId = insertPerson(club, input.name, input.status);
  const what = input.status === 'member' ? 'members.log.added' : 'members.log.guest-added';
  note(club, what, { person: personId });
  return personId;
}

export function renamePerson(
  club: Club,
  input: PersonRef & { name: string; nickname: string | null },
): void {
  const name = checkedName(input.name);
  update(club, input, { name, nickname: optionalName(input.nickname, 'nickname') });
  note(club, 'members.log.renamed', { person: input.personId });
}

/** Retires a member, brings one back, or makes a guest a member. */
export function setStatus(club: Club, input: PersonRef & { status: 'member' | 'retired' }): void {
  update(club, input, { status: input.status });
  const what = input.status === 'member' ? 'members.log.enrolled' : 'members.log.retired';
  note(club, what, { person: input.personId });
}

export function makeAnonymous(club: Club, input: PersonRef): void {
  askFirst(club, 'members.anonymous', { name: personById(club, input.personId).name });
  note(club, 'members.log.made-anonymous', { person: input.personId });
  update(club, input, { name: '', nickname: null, status: 'anonymous' });
}

export function deletePerson(club: Club, { personId }: PersonRef): void {
  const { name } = personById(club, personId);
  if (hasHistory(club, personId)) refuse('members.has-history', { name });
  note(club, 'members.log.deleted', { person: personId });
  club.db.delete(people).where(eq(people.id, personId)).run();
}

function update(club: Club, { personId }: PersonRef, values: Partial<Person>): void {
  if (personById(club, personId).status === 'anonymous') refuse('members.unknown');
  club.db.update(people).set(values).where(eq(people.id, personId)).run();
}
