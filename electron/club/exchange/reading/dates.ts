import { addDays, dateAt } from '#engine/dates';
import { searchKey } from '#engine/text';
import { refuseCell, type Cell } from './grid';

const SERIAL_EPOCH = '1899-12-30';
const YEARS = { first: 1900, last: 2199 };
/** A two-digit year below this is of the 2000s. */
const CENTURY_PIVOT = 60;
const LONGEST_DATE = 60;

const MONTH_NAMES = [
  'january gennaio januar janner enero',
  'february febbraio februar febrero',
  'march marzo marz maerz mrz',
  'april aprile abril',
  'may maggio mai mayo',
  'june giugno juni junio',
  'july luglio juli julio',
  'august agosto',
  'september settembre septiembre setiembre',
  'october ottobre oktober octubre',
  'november novembre noviembre',
  'december dicembre dezember diciembre',
].map((names) => names.split(' '));

const TIME = /[t ,]+\d{1,2}:\d\d.*$| \d{1,2}\.\d\d(\.\d\d)?$/;
const WEEKDAY = /^[a-z]+\.?,? (?=\d{1,2}[./-]\d|\d{1,2}\D+[a-z]{3}|[a-z]{3})/;
const LINKING_WORDS = /(?<=\d)(st|nd|rd|th|°|º)|\b(de|del|of)\b/g;

export function readDate(cell: Cell): string {
  return parseDate(cell.text) ?? refuseCell('exchange.not-a-date', cell);
}

/** Old papers often give only the year, which stays `YYYY`. */
export function parseDateOrYear(text: string): string | undefined {
  return /^\d{4}$/.test(text) ? parseDate(`${text}-01-01`) && text : parseDate(text);
}

/** As `YYYY-MM-DD`. Where the year does not come first, the day does. */
export function parseDate(text: string): string | undefined {
  if (text.length > LONGEST_DATE) return undefined;
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    return addDays(SERIAL_EPOCH, parseInt(text));
  }
  const plain = searchKey(text.replace(/\([^()]*\)/g, ' ').trim())
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(?<=\d[./-]\d+[./-]\d+|\d{4})(.*)$/, (rest) => rest.replace(TIME, ''))
    .replace(LINKING_WORDS, ' ')
    .replace(WEEKDAY, '');
  const [first, second, third, ...more] = plain.match(/\d+|[a-z]+/g) ?? [];
  if (!first || !second || !third || more.length > 0) return undefined;

  if (/^\d{4}$/.test(first)) return calendarDate(first, second, third);
  return monthNamed(first)
    ? calendarDate(third, first, second)
    : calendarDate(third, second, first);
}

/** What a spreadsheet makes of `1/3` or `21.7`: `01-mar`, `21. Jul`, `01/03/2026`, `lug-21`. */
export function looksLikeDate(text: string): boolean {
  if (parseDate(text) || /^0\d\/\d\d$|^\d\d?\/0\d$/.test(text)) return true;
  const parts = searchKey(text.slice(0, LONGEST_DATE)).match(/\d+|[a-z]+/g) ?? [];
  return parts.length === 2 && parts.some(monthNamed) && /\d/.test(text);
}

function monthNamed(word: string): number {
  if (word.length < 3) return 0;
  return MONTH_NAMES.findIndex((names) => names.some((name) => name.startsWith(word))) + 1;
}

function calendarDate(yearText: string, monthText: string, dayText: string): string | undefined {
  const written = Number(yearText);
  const year = yearText.length === 2 ? written + (written < CENTURY_PIVOT ? 2000 : 1900) : written;
  const month = monthNamed(monthText) || Number(monthText);
  const date = new Date(Date.UTC(year, month - 1, Number(dayText)));

  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === Number(dayText);
  const isLikely = year >= YEARS.first && year <= YEARS.last;
  return exists && isLikely ? dateAt(date.getTime()) : undefined;
}
