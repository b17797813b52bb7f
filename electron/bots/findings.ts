// Reasons and faults are tables of tests, tried in order. The first that holds is put into words.
import type { Message, MessageParams } from '#engine/refusal';
import { ACE, TWO } from './tresette/core/masks';

/** False, true, or true with the values that its words need. */
export type Finding = boolean | Pick<Message, 'params' | 'parts'>;

export function firstFinding<Name extends string, Facts extends unknown[]>(
  tests: Readonly<Partial<Record<Name, (...facts: Facts) => Finding>>>,
  ...facts: Facts
): ({ name: Name } & Pick<Message, 'params' | 'parts'>) | undefined {
  for (const name of Object.keys(tests) as Name[]) {
    const finding = tests[name]?.(...facts);
    if (finding) return { name, params: {}, ...(finding === true ? {} : finding) };
  }
  return undefined;
}

export function counting(count: number): { params: MessageParams } {
  return { params: { count } };
}

/** "your ace", "your 2" or "your 3". Suits and courts go unnamed, since their names vary by pack. */
export function naming(rank: number): Finding {
  const face = rank === ACE ? 'ace' : rank === TWO ? 'two' : 'three';
  return { params: {}, parts: { yours: { key: `reasons.yours.${face}`, params: {} } } };
}
