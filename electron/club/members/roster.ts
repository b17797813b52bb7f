import { eq } from 'drizzle-orm';
import { people } from '#db/schema/club';
import { refuse } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { today, type Club } from '../club';
import { askFirst, note } from '../history/notes';
import { checkedName, optionalName } from '../names';
import {
  eraseName,
  findMentions,
  identityOf,
  isSameMention,
  type FoundMention,
  type Mention,
} from './erasure';
import { rememberSpellings } from './former-names';
import { findLookalikes } from './lookalikes';
import {
  hasHistory,
  insertPerson,
  listPeople,
  namedPerson,
  personById,
  type Person,
} from './people';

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
  const before = namedPerson(club, input.personId);
  update(club, input, { name, nickname: optionalName(input.nickname, 'nickname') });
  rememberSpellings(club, before.id, [before.name]);
  note(club, 'members.log.renamed', { person: input.personId });
}

/** Retires a member, brings one back, or makes a guest a member: from today, unless it is said. */
export function setStatus(
  club: Club,
  input: PersonRef & Pick<Partial<Person>, 'joinedOn'> & { status: 'member' | 'retired' },
): void {
  const person = namedPerson(club, input.personId);
  const { status, joinedOn = person.status === 'guest' ? today(club) : person.joinedOn } = input;
  update(club, input, { status, joinedOn });
  const what = status === 'member' ? 'members.log.enrolled' : 'members.log.retired';
  const isOnlyTheDate = status === person.status;
  note(club, isOnlyTheDate ? 'members.log.joined' : what, { person: input.personId });
}

/** The typed texts that may hold the person's name, to be offered for erasure. */
export function mentionsOf(club: Club, { personId }: PersonRef): FoundMention[] {
  const sqlite = club.db.$client;
  return findMentions(sqlite, identityOf(sqlite, personById(club, personId).id));
}

export function makeAnonymous(
  club: Club,
  { personId, mentions = [] }: PersonRef & { mentions?: readonly Mention[] },
): void {
  const { name } = namedPerson(club, personId);
  askFirst(club, 'members.anonymous', { name });
  note(club, 'members.log.made-anonymous', { person: personId });
  const sqlite = club.db.$client;
  eraseName(sqlite, identityOf(sqlite, personId), (found) =>
    mentions.some((chosen) => isSameMention(chosen, found)),
  );
}

export function deletePerson(club: Club, { personId }: PersonRef): void {
  const { name } = personById(club, personId);
  if (hasHistory(club, personId)) refuse('members.has-history', { name });
  note(club, 'members.log.deleted', { person: personId });
  club.db.delete(people).where(eq(people.id, personId)).run();
}

function update(club: Club, { personId }: PersonRef, values: Partial<Person>): void {
  club.db.update(people).set(values).where(eq(people.id, personId)).run();
}
