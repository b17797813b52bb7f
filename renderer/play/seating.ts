// Who is meant by the name typed for a seat. Nothing has to be picked: a new name is a guest.
import type { Person } from '#club/members/people';
import type { Sitter } from '#club/play/table';
import { nameKey, tidyName } from '#engine/text';
import { likenessOf } from '#engine/typed-names';

export type Seated =
  | { readonly kind: 'unnamed' }
  | { readonly kind: 'known'; readonly person: Person }
  | { readonly kind: 'guest'; readonly name: string }
  /** Several people have the name, or an earlier seat has. */
  | { readonly kind: 'namesakes' | 'twice' };

export function whoIsSeated(sitters: readonly Sitter[], people: readonly Person[]): Seated[] {
  const seated = sitters.map((sitter) => whoIs(sitter, people));
  const identities = seated.map(identityOf);
  return seated.map((who, seat) =>
    identities[seat] !== null && identities.indexOf(identities[seat] ?? null) < seat
      ? { kind: 'twice' }
      : who,
  );
}

function whoIs({ bot, personId, name: typed }: Sitter, people: readonly Person[]): Seated {
  const name = tidyName(typed ?? '');
  if (bot || name === '') return { kind: 'unnamed' };
  const picked = people.find(({ id }) => id === personId);
  const [person, namesake] = picked
    ? [picked]
    : people.filter((each) => likenessOf(name, each) === 'same');
  if (namesake) return { kind: 'namesakes' };
  return person ? { kind: 'known', person } : { kind: 'guest', name };
}

function identityOf(who: Seated): number | string | null {
  if (who.kind === 'known') return who.person.id;
  return who.kind === 'guest' ? nameKey(who.name) : null;
}
