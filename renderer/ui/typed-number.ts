// Numbers as people type them, with either decimal mark whatever the language.
import { formats, t } from '@/app/words';

export type Reading<Value> = { readonly value: Value } | { readonly fault: string };

const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/;
/** A thousand and more to some readers, and a little over one to others. */
const THOUSANDS_OR_DECIMALS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const MOST_DECIMALS_SHOWN = 2;

/** Null where nothing is typed. */
export function parseNumber(typed: string): Reading<number | null> {
  const text = typed.trim().replace(/^[−–]/, '-');
  if (text === '') return { value: null };
  if (!NUMBER.test(text)) return { fault: t('app.number.unreadable', { text }) };
  if (THOUSANDS_OR_DECIMALS.test(text)) {
    return { fault: t('app.number.ambiguous', { text, whole: text.replace(/[.,]/, '') }) };
  }
  return { value: Number(text.replace(',', '.')) };
}

export function showNumber(value: number): string {
  return withOwnMark(String(Number(value.toFixed(MOST_DECIMALS_SHOWN))));
}

/** 7, or 7.50. */
export function showAmount(value: number): string {
  return withOwnMark(value.toFixed(Number.isInteger(value) ? 0 : 2));
}

function withOwnMark(text: string): string {
  return text.replace('.', formats().number(0.5).charAt(1));
}

/** Parted by semicolons or spaces, or by commas where none of them could be a decimal mark. */
export function parseNumbers(typed: string): Reading<number[]> {
  const text = typed.trim();
  const words = text.split(/,?[\s;]+|,$/).filter(Boolean);
  const joined = words.find((word) => word.includes(','));
  const isOneRun = joined !== undefined && words.length === 1 && !text.includes(';');
  const isCommaList = isOneRun && /[.,].*[.,]/.test(joined);
  if (joined && !isCommaList && !text.includes(';') && (isOneRun || /,\s/.test(text))) {
    return { fault: t('app.number.ambiguousList', { text: joined }) };
  }

  const value: number[] = [];
  for (const word of isCommaList ? joined.split(',') : words) {
    const reading = parseNumber(word);
    if ('fault' in reading) return reading;
    if (reading.value !== null) value.push(reading.value);
  }
  return { value };
}

export function showNumbers(values: readonly number[]): string {
  const text = values.map(showNumber).join('; ');
  return values.length === 1 && text.includes(',') ? `${text};` : text;
}

/** "Entry fee (€)". */
export function withCurrency(label: string, currency: string | null | undefined): string {
  return currency
    ? `${label} (${formats()
        .money(0, currency)
        .replace(/[\d\s.,]/g, '')})`
    : label;
}

/** Of a typed amount or percentage, as a whole number. An empty field is 0. */
export function hundredths(value: number | null): number {
  return Math.round((value ?? 0) * 100);
}
