// Places, points and years, as old tables write them.
import { YEARS } from '#engine/league/vocabulary';
import { searchKey } from '#engine/text';
import { parseDate } from './dates';
import { PAST_WORDS } from './past-words';
import { isWord, setOf, wordsOf } from './words';

const SHARED = /\b(ex[ -]?aequo|(a )?pari merito|p\.? ?m\b\.?|tied?|geteilt|empate)|[=()*]/g;
const PLACE_WORD = /\b(place|posto|classificat[oaie]|platz|rang|puesto|lugar)\b/g;
const ENDING = String.raw`(?:[.,]0+| ?\.?(?:[°ºª^]|st|nd|rd|th|er|ro|do|to|[oa])?\.?)`;
/** `3`, `3°`, `3rd`, `T3`, and `3°-4°` for a shared one. */
const PLACE = new RegExp(
  String.raw`^[t#]?(\d{1,4})${ENDING}(?: ?[\p{Pd}/] ?\d{1,4}${ENDING})?$`,
  'u',
);
const NAMED_PLACES = [
  'i first winner winners primo prima primi vincitore vincitori erster sieger primero ganador campeon campeones',
  'ii second runnerup runnersup secondo seconda secondi finalista finalisti finalist zweiter segundo subcampeon subcampeones segundos zweite',
  'iii third terzo terza terzi dritter tercero semifinalist semifinalists semifinalista semifinalisti halbfinalist',
  'iv fourth quarto quarta quarti vierter cuarto',
  'v fifth quinto quinta quinti funfter',
  'vi sixth sesto sesta sesti sechster sexto',
  'vii seventh settimo settima settimi siebter septimo',
  'viii eighth ottavo ottava achter octavo',
].map(setOf);

export function parsePlace(text: string): number | undefined {
  const plain = searchKey(text.normalize('NFKC'))
    .replace(SHARED, '')
    .replace(PLACE_WORD, '')
    .trim();
  const written = Number(PLACE.exec(plain)?.[1]);
  return written || NAMED_PLACES.findIndex((names) => isWord(plain, names)) + 1 || undefined;
}

/** `1. Rossi`, `2° Bianchi`, `3) Verdi`, `4 - Neri`: the place, and the rest. */
export function splitPlace(text: string): [place: number, rest: string] | undefined {
  const [, place, rest] =
    /^=?(\d{1,4})(?:st|nd|rd|th)?(?:[.)°º=]+ ?|[ :]+)(?:[\p{Pd}:] )?(\p{L}.*)$/u.exec(text) ?? [];
  return rest !== undefined && Number(place) > 0 ? [Number(place), rest] : undefined;
}

/** `Rossi / Bianchi - 12 punti`, `Rossi (12)`, `Rossi 12`: the rest, and the points. */
export function splitPoints(text: string): [rest: string, points: string] | undefined {
  const [, rest, points] =
    /^(.*[\p{L}.'’])(?: ?[\p{Pd}:,] | \(| )(\d[\d.,⅓⅔½]*(?: ?\p{L}+\.?)?)\)?$/u.exec(text) ?? [];
  return rest && points && parsePoints(points) ? [rest, points] : undefined;
}

/** A cell with nothing in it, or a dash that says so. */
export function isVoid(text: string): boolean {
  return /^[\p{Pd}−./?_ ]*$/u.test(text);
}

/** `Not played`, perhaps with the reason after it. */
export function saysNobody(text: string): boolean {
  const words = wordsOf(text.replace(/\(.*\)|\d+/g, ''));
  const opens = (count: number): boolean => PAST_WORDS.notHeld.has(words.slice(0, count).join(''));
  return isVoid(text) || [words.length, 2, 3].some(opens);
}

export function isAbsence(text: string): boolean {
  return isVoid(text) || (!/\d/.test(text) && isWord(text, PAST_WORDS.absent));
}

export interface WrittenPoints {
  readonly value: number;
  /** In brackets: a night that does not count. */
  readonly isDropped: boolean;
  /** Of `1.250`, which is also one and a quarter: its value as thousands. */
  readonly asThousands?: number;
}

const UNIT = / ?(p|pt|pts|pti|pkt|ptos|points?|punt[io]|punkte?|puntos)\.?$/i;
const FRACTION = /^(?:(\d{1,7})[ +])?([123])[/⁄]([234])$/;
const GROUPED = /^[1-9]\d{0,2}(?:([.,'’ ])\d{3})(?:\1\d{3})*(?:(?!\1)[.,](\d+))?$/;

export function parsePoints(text: string): WrittenPoints | undefined {
  const bare = text.replace(/^\((.*)\)$|^\[(.*)\]$/, '$1$2');
  const [, sign = '', digits = ''] =
    /^([+\-−–]?) ?(.*)$/.exec(bare.replace(UNIT, '').replace(/\*+$/, '')) ?? [];
  const plain = digits
    .replace(/ ?([¼½¾⅓⅔])/, ' $1')
    .normalize('NFKC')
    .trim();
  const signed = (size: number): number => (sign === '' || sign === '+' ? size : 0 - size);
  const isDropped = bare !== text;

  const [, whole = 0, part, of] = FRACTION.exec(plain) ?? [];
  if (Number(part) < Number(of)) {
    return { value: signed(Number(whole) + Number(part) / Number(of)), isDropped };
  }
  const grouped = GROUPED.exec(plain);
  const thousands =
    grouped &&
    Number(
      `${plain.replace(/[.,]\d+$/, (end) => (grouped[2] ? '' : end)).replace(/\D/g, '')}.${grouped[2] ?? 0}`,
    );
  if (!/^(\d{1,9}([.,]\d+)?(e[+-]?\d\d?)?|[.,]\d+)$/i.test(plain)) {
    return thousands === null ? undefined : { value: signed(thousands), isDropped };
  }
  const value = signed(Number(plain.replace(',', '.')));
  return { value, isDropped, ...(thousands !== null && { asThousands: signed(thousands) }) };
}

const LAST_LIKELY_YEAR = 2199;
const YEAR_SPAN = /(?<![\d./-])(\d{4})(?: ?[\p{Pd}/_] ?(\d{4}|\d\d))?(?![\d]|[./-]\d)/gu;

export interface Years {
  readonly first: number;
  readonly last: number;
}

/** The one year that a text names, or the two of a season such as `2015/16`. */
export function yearsIn(text: string): Years | undefined {
  const spans = [...text.matchAll(YEAR_SPAN)].flatMap(([, from, to]): Years[] => {
    const first = Number(from);
    const isNext = to !== undefined && String(first + 1).endsWith(to);
    if (first < YEARS.first || first > LAST_LIKELY_YEAR || (to && !isNext)) return [];
    return [{ first, last: isNext ? first + 1 : first }];
  });
  return spans.length === 1 ? spans[0] : undefined;
}

/** A day, or else a year alone: `1987`, and the later of `1986/87`. */
export function parsePastDate(text: string): string | undefined {
  const plain = text.replace(/^(\d{4})[.,]0+$/, '$1').replace(/^(\d)[.,' ](\d{3})$/, '$1$2');
  const isOnlyYears = /^\d{4}( ?[\p{Pd}/] ?\d{2,4})?$/u.test(plain);
  return isOnlyYears ? yearsIn(plain)?.last.toString() : parseDate(plain);
}

/** `1987 Rossi`, `1986/87: Rossi`: the year, and the rest. */
export function splitYear(text: string): [year: string, rest: string] | undefined {
  const [, years = '', rest] =
    /^(\d{4}(?:[\p{Pd}/]\d{2,4})?)[\p{Pd}:.,) ]+(\D.*)$/u.exec(text) ?? [];
  const year = parsePastDate(years);
  return year && rest ? [year, rest] : undefined;
}
