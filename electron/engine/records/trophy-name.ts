import { searchKey, tidyName } from '../text';

/** `1987`, `1987/88`, `(1987–1988)`, `’87`. */
const YEARS = /\(?(?:\b(?:18|19|20)\d\d(?:\s?[/–-]\s?(?:\d\d){1,2})?|(?<!\p{L})['’]\d\d)\b\)?/gu;
/** `12°`, `12ª`, `12th`, `12.`, `XII`. */
const ORDINAL = String.raw`(?:\d{1,3}(?:\.?[°ºª^]|\.|st|nd|rd|th|er|[oa])|(?=[IVXL])(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})[°ºª.]?)`;
const EDITION = String.raw`(?:[Ee]di(?:zione|tion|ción)|Auflage|Ausgabe)(?: (?:del(?:la)?|di|de|of(?: the)?|des|der))?`;
const FIRST = new RegExp(String.raw`^(?:${ORDINAL}|\d{1,3})(?: ${EDITION})? `, 'u');
const LAST = new RegExp(
  String.raw` \(?(?:${ORDINAL}(?: ${EDITION})?|${EDITION}(?: \d{1,3})?)\)?$`,
  'u',
);
const LOOSE_ENDS = /^[\s,:;·–—-]+|[\s,:;·–—-]+$/g;

/** `15 Jan 2027`, `15. Januar 2027`, `15 de enero de 2027`, `15/01/2027`, `2027-01-15`. */
const DAY = / \d{1,2}\.?(?: de)? \p{L}+\.?(?: de)? \d{4}$|\d{1,4}[./-]\d{1,2}[./-]\d{1,4}/u;

/** More days than this after the same words make them a club's ordinary nights. */
const MOST_FEAST_DAYS = 3;

export interface Titled {
  readonly title: string;
  readonly year: number;
}

/**
 * Gives the trophy of which each of `all` is an edition: its title less the year and the edition's
 * number, so empty for a year alone. A night that is only called after its day has none.
 */
export function trophyNames(all: readonly Titled[]): (title: string) => string | undefined {
  const years = distinctBy(
    all,
    ({ title }) => trophyKey(withoutYear(title)),
    ({ year }) => year,
  );
  const days = distinctBy(
    all.filter(({ title }) => DAY.test(title)),
    ({ title }) => title.replace(DAY, ''),
    ({ title }) => withoutYear(title),
  );
  return (title) => {
    if (DAY.test(title) && days(title.replace(DAY, '')) > MOST_FEAST_DAYS) return undefined;
    const name = withoutYear(title);
    // A number that stays the same from year to year belongs to the name: `Divisione II`.
    return years(trophyKey(name)) > 1 ? name : bare(name.replace(FIRST, '').replace(LAST, ''));
  };
}

export function trophyKey(name: string): string {
  return searchKey(name).replace(/[^\p{L}\p{N}]/gu, '');
}

function withoutYear(title: string): string {
  return bare(title.replace(YEARS, ' '));
}

function bare(text: string): string {
  return tidyName(text).replace(LOOSE_ENDS, '');
}

/** Gives, for a key, how many different values go with it. */
function distinctBy(
  all: readonly Titled[],
  keyOf: (each: Titled) => string,
  valueOf: (each: Titled) => unknown,
): (key: string) => number {
  const groups = [...Map.groupBy(all, keyOf)];
  const counts = new Map(groups.map(([key, own]) => [key, new Set(own.map(valueOf)).size]));
  return (key) => counts.get(key) ?? 0;
}
