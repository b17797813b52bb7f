import type { Message, MessageParams, RefusalData } from '#engine/refusal';

export const LANGUAGES = ['it', 'en', 'de', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own words, so that it can be found by someone who reads no other. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  it: 'Italiano',
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
};

/** English is written the British way: the day comes first, as in the other languages. */
const LOCALES: Record<Language, string> = { it: 'it-IT', en: 'en-GB', de: 'de-DE', es: 'es-ES' };

const DATE_STYLES = {
  digits: { day: '2-digit', month: '2-digit', year: 'numeric' },
  short: { day: 'numeric', month: 'short' },
  medium: { day: 'numeric', month: 'short', year: 'numeric' },
  long: { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type DateStyle = keyof typeof DATE_STYLES;

/** Dates, numbers and order in one language. */
export interface Formats {
  /** Of a `YYYY-MM-DD`, or of a year alone. */
  date(date: string, style?: DateStyle): string;
  /** Of an ISO instant, in local time. */
  dateTime(instant: string): string;
  number(value: number, maximumFractionDigits?: number): string;
  /** With two decimals, and with its sign where the currency is known. */
  money(cents: number, currency?: string | null): string;
  list(items: readonly string[]): string;
  compareNames(a: string, b: string): number;
}

/** The first of the system's languages (`it-CH`, `it_IT.UTF-8`) that Circolo speaks. */
export function languageFor(systemLanguages: readonly string[]): Language {
  const spoken = systemLanguages.flatMap((tag) =>
    LANGUAGES.filter((language) => language === tag.toLowerCase().split(/[-_.]/)[0]),
  );
  return spoken[0] ?? 'en';
}

export function formatsOf(language: Language): Formats {
  const locale = LOCALES[language];
  const made = new Map<string, Intl.DateTimeFormat>();
  const numbers: Intl.NumberFormat[] = [];
  let collator: Intl.Collator | undefined;

  // Making a formatter costs a hundred times more than using one.
  const dates = (name: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat => {
    const format = made.get(name) ?? new Intl.DateTimeFormat(locale, options);
    made.set(name, format);
    return format;
  };

  return {
    date: (date, style = 'medium') =>
      date.length === 4
        ? date
        : dates(style, { ...DATE_STYLES[style], timeZone: 'UTC' }).format(new Date(date)),
    dateTime: (instant) =>
      dates('time', { dateStyle: 'medium', timeStyle: 'short' }).format(new Date(instant)),
    number: (value, maximumFractionDigits = 2) =>
      (numbers[maximumFractionDigits] ??= new Intl.NumberFormat(locale, {
        maximumFractionDigits,
      })).format(value),
    money: (cents, currency) =>
      (cents / 100).toLocaleString(locale, {
        minimumFractionDigits: 2,
        ...(currency && { style: 'currency', currency, currencyDisplay: 'narrowSymbol' }),
      }),
    list: (items) => new Intl.ListFormat(locale).format(items),
    compareNames: (a, b) =>
      (collator ??= new Intl.Collator(locale, { numeric: true })).compare(a, b),
  };
}

/**
 * Gives fractions their decimal comma. Whole numbers stay, since they may be years or pick a plural.
 * A value named `…Cents` is money, in the message's `currency`.
 */
export function withDecimals(
  params: MessageParams,
  { number, money, date }: Formats,
): MessageParams {
  const written = Object.entries(params).map(([name, value]) => {
    if (typeof value !== 'number')
      return [name, name.endsWith('Date') ? date(value) : value] as const;
    if (name.endsWith('Cents')) return [name, money(value, String(params.currency ?? ''))] as const;
    return [name, Number.isInteger(value) ? value : number(value)] as const;
  });
  // Once it is text, `count` picks no form. vue-i18n then asks `n`, and any fraction is a plural.
  const isFraction = typeof params.count === 'number' && !Number.isInteger(params.count);
  return { ...Object.fromEntries(written), ...(isFraction && { n: 2 }) };
}

export function messageOf({ code, params, parts }: RefusalData): Message {
  return { key: code.replace('.', '.errors.') as MessageKey, params, parts };
}

/** All of a message's values, with its parts put into words by `say`. */
export function valuesOf(
  { params, parts }: Message,
  say: (part: Message) => string,
): MessageParams {
  const worded = Object.entries(parts ?? {}).map(([name, part]) => [name, say(part)] as const);
  return { ...params, ...Object.fromEntries(worded) };
}
