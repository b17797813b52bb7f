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

/** What the editions of one trophy have in common. It is empty for a name that is only a year. */
export function trophyName(name: string): string {
  const bare = (text: string): string => tidyName(text).replace(LOOSE_ENDS, '');
  return bare(bare(name.replace(YEARS, ' ')).replace(FIRST, '').replace(LAST, ''));
}

export function trophyKey(name: string): string {
  return searchKey(trophyName(name)).replace(/[^\p{L}\p{N}]/gu, '');
}

/** A night that is called after its day is no edition of anything. */
export function isNamedByDay(name: string): boolean {
  return DAY.test(name);
}
