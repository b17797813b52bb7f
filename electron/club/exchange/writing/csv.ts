import Papa from 'papaparse';
import { formatCell, type DataTable, type TableCell } from '#engine/exchange/vocabulary';
import { BYTE_ORDER_MARK } from '#engine/text';
import type { Language } from '#language/vocabulary';
import { guardText } from '../formula-guard';

const ISO_DATE = /^\d{4}-\d\d-\d\d$/;

/** Excel splits a line and reads a number by the customs of the system's language. */
export interface CsvForm {
  readonly separator: ';' | ',';
  readonly decimalMark: ',' | '.';
}

/** What programs get, whatever the language. */
export const SEMICOLONS: CsvForm = { separator: ';', decimalMark: ',' };

export const CSV_FORMS: Record<Language, CsvForm> = {
  it: SEMICOLONS,
  de: SEMICOLONS,
  es: SEMICOLONS,
  en: { separator: ',', decimalMark: '.' },
};

/** In UTF-8, with the mark by which Excel knows it. */
export function toCsv(
  { headings, rows }: Pick<DataTable, 'headings' | 'rows'>,
  form = SEMICOLONS,
): string {
  return BYTE_ORDER_MARK + toCsvLines([headings, ...rows], form);
}

/** For adding to a file that `toCsv` began. */
export function toCsvLines(rows: DataTable['rows'], { separator, decimalMark }: CsvForm): string {
  if (rows.length === 0) return '';
  const lines = rows.map((cells) => cells.map((cell) => toField(cell, decimalMark)));
  // Any separator is quoted, so that no spreadsheet starts a cell, and a formula, after it.
  const quotes = (field: string): boolean => /[,;\t]/.test(field);
  return `${Papa.unparse(lines, { delimiter: separator, quotes })}\r\n`;
}

function toField(cell: TableCell, decimalMark: string): string {
  if (typeof cell === 'string') return ISO_DATE.test(cell) ? cell : guardText(cell);
  // Excel takes `1/3` for the first of March, so `⅓` stays. Only its own minus makes a number.
  const text = formatCell(cell, (value) => String(value).replace('.', decimalMark));
  return text.replace(/^−(?=\d+$)/, '-');
}
