import { searchKey } from '#engine/text';
import type { Person } from './people';

export interface Lookalike {
  /** As it was written. */
  readonly name: string;
  readonly candidates: readonly { readonly personId: number; readonly name: string }[];
}

const MOST_CANDIDATES = 4;
/** In a shorter name, one letter makes another name rather than a slip. */
const SHORTEST_FOR_SLIPS = 9;

/**
 * Who in the club each name may be: the same words in another order or without accents, a
 * nickname, a family name alone, or one letter wrong. Nobody is ever credited on this alone.
 */
export function findLookalikes(names: readonly string[], people: readonly Person[]): Lookalike[] {
  if (names.length === 0) return [];
  const found = names.map((name) => ({ name, candidates: new Set<Person>() }));
  const bySpelling = Map.groupBy(
    found.flatMap((entry) => spellingsOf(entry.name).map((spelling) => ({ spelling, entry }))),
    ({ spelling }) => spelling,
  );

  for (const person of people) {
    const parts = [person.nickname ?? '', ...tailsOf(person.name)].map(signatureOf);
    for (const spelling of [...spellingsOf(person.name), ...parts].filter(Boolean)) {
      for (const { entry } of bySpelling.get(spelling) ?? []) {
        if (entry.candidates.size < MOST_CANDIDATES) entry.candidates.add(person);
      }
    }
  }
  return found
    .filter(({ candidates }) => candidates.size > 0)
    .map(({ name, candidates }) => ({
      name,
      candidates: [...candidates].map((person) => ({ personId: person.id, name: person.name })),
    }));
}

export function signatureOf(name: string): string {
  const words =
    searchKey(name)
      .replaceAll("'", '')
      .match(/[\p{L}\d]+/gu) ?? [];
  return words.sort().join('');
}

/** Two names a letter apart have one of these in common. `Verdi 58` and `Verdi 59` do not. */
export function spellingsOf(name: string): string[] {
  const signature = signatureOf(name);
  if (signature.length < SHORTEST_FOR_SLIPS) return [signature];
  const slips = [...signature.matchAll(/\D/g)].map(
    ({ index }) => signature.slice(0, index) + signature.slice(index + 1),
  );
  return [signature, ...slips];
}

/** `Maria De Luca` may be written `Maria`, `De Luca` or `Luca`. */
function tailsOf(name: string): string[] {
  const words = name.split(' ');
  return words.map((word, index) => (index === 0 ? word : words.slice(index).join(' ')));
}
