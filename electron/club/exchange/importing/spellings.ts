// Names in one file that may be one person.
import { signatureOf, spellingsOf } from '#club/members/lookalikes';

export interface Spelling {
  readonly name: string;
  /** The earlier or fuller name that it looks like. */
  readonly as: string;
}

/** Beyond this many names, looking for a letter's difference takes seconds. */
const MOST_FOR_SLIPS = 10_000;
const INITIAL = /(?<=^| )\p{L}\.(?= |\p{L}|$)/u;

/** The same words in another order or without accents; with `slips`, a letter apart or an initial. */
export function findSpellings(names: readonly string[], slips: boolean): Spelling[] {
  const isThorough = slips && names.length <= MOST_FOR_SLIPS;
  const firstBySpelling = new Map<string, string>();
  const found: Spelling[] = [];
  const distinct: string[] = [];
  for (const name of names) {
    const spellings = (isThorough ? spellingsOf(name) : [signatureOf(name)]).filter(Boolean);
    const earlier = spellings.map((spelling) => firstBySpelling.get(spelling)).find(Boolean);
    if (earlier) found.push({ name, as: earlier });
    else distinct.push(name);
    if (!earlier) for (const spelling of spellings) firstBySpelling.set(spelling, name);
  }
  return isThorough ? [...found, ...byInitials(distinct)] : found;
}

/** `M. Rossi`, where only one name can be meant. */
function byInitials(names: readonly string[]): Spelling[] {
  const { short = [], full = [] } = Object.groupBy(names, (name) =>
    INITIAL.test(name) ? 'short' : 'full',
  );
  if (short.length === 0) return [];
  const shortened = full.flatMap((name) =>
    name.split(' ').map((word, at, words) => ({
      name,
      key: signatureOf(words.with(at, word.charAt(0)).join(' ')),
    })),
  );
  const meant = Map.groupBy(shortened, ({ key }) => key);
  return short.flatMap((name) => {
    const [only, other] = meant.get(signatureOf(name)) ?? [];
    return only && !other ? { name, as: only.name } : [];
  });
}
