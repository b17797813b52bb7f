// Who a typed name may be. Every box that takes a name asks here.
import type { Person } from '#club/members/people';
import { nameKey, tidyName } from '#engine/text';
import { LIKENESSES, likenessOf, namesOnLine } from '#engine/typed-names';

export interface Found {
  /** The likeliest first. */
  readonly people: readonly Person[];
  /** Enter may take the first: it cannot be a stranger's whole name, or that of two people. */
  readonly isClear: boolean;
  /** The only one who goes by that name or that word. */
  readonly sure: Person | undefined;
}

export function findPeople(name: string, among: readonly Person[]): Found {
  const byLikeness = Map.groupBy(among, (person) => likenessOf(name, person));
  const groups = LIKENESSES.map((likeness) => byLikeness.get(likeness) ?? []);
  const best = LIKENESSES.find((likeness) => byLikeness.has(likeness));
  const [first, second] = groups.find(({ length }) => length > 0) ?? [];
  const sure = (best === 'same' || best === 'word') && !second ? first : undefined;
  return { people: groups.flat(), isClear: sure !== undefined || best === 'start', sure };
}

/** `Verdi - Neri` is two people, unless somebody goes by just that. */
export function namesTyped(line: string, people: readonly Person[]): string[] {
  const isKnown = (name: string): boolean =>
    people.some((person) => nameKey(person.name) === nameKey(name));
  return namesOnLine(tidyName(line), isKnown);
}
