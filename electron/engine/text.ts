export const MAX_NAME_LENGTH = 120;

/** Windows programs begin a text file with this, and Excel needs it to recognise UTF-8. */
export const BYTE_ORDER_MARK = '\ufeff';

/** Latin words with one space between them, as nearly every name of a large import is. */
const PLAINLY_TIDY = /^[!-~À-ÿ]+(?: [!-~À-ÿ]+)*$/;

/** A name as it is stored: composed accents, single spaces, nothing invisible. */
export function tidyName(text: string): string {
  if (PLAINLY_TIDY.test(text)) return text;
  return text
    .toWellFormed()
    .normalize('NFC')
    .replace(/[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\u00ad]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Words in Hebrew, Arabic and the scripts between them, with the spaces and hyphens that join them. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+(?:[ .'’\u200c-]{1,2}[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+)*/g;

/** For display. A right-to-left name would otherwise turn the figures and names beside it around. */
export function isolateNames(text: string): string {
  return text.replace(RIGHT_TO_LEFT, '\u2067$&\u2069');
}

/** Equal for two spellings of one name: it ignores case, spacing and the kind of apostrophe. */
export function nameKey(text: string): string {
  return tidyName(text)
    .toLowerCase()
    .replace(/[’‘`´ʼ]/g, "'")
    .replaceAll(' ', '');
}

/** What a search compares: it ignores case and accents, and keeps the words apart. */
export function searchKey(text: string): string {
  return tidyName(text)
    .replace(/[’‘`´ʼ]/g, "'")
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('ß', 'ss');
}

/** Whether every word of `query` is somewhere in `text`, in any order. */
export function matchesSearch(text: string, query: string): boolean {
  if (query === '') return true;
  const searched = searchKey(text);
  return searchKey(query)
    .split(' ')
    .every((word) => searched.includes(word));
}

/** What stands between scores as they are written. A dash would run into a minus sign. */
export function betweenScores(scores: readonly (string | null)[], dash = '–'): string {
  return scores.some((score) => /^[−-]/.test(score ?? '')) ? ' : ' : dash;
}

export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}
