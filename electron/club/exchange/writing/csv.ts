import Papa from 'papaparse';
import { formatCell, type DataTable, type TableCell } from '#engine/exchange/vocabulary';
import { BYTE_ORDER_MARK } from '#engine/text';
import { guardText } from '../formula-guard';

const ISO_DATE = /^\d{4}-\d\d-\d\d$/;

/** As an Italian Excel expects it: UTF-8 with a mark, semicolons, decimal commas. */
export function toCsv({ headings, rows }: Pick<DataTable, 'headings' | 'rows'>): string {
  return BYTE_ORDER_MARK + toCsvLines([headings, ...rows]);
}

/** For adding to a file that `toCsv` began. */
export function toCsvLines(rows: DataTable['rows']): string {
  if (rows.length === 0) return '';
  const lines = rows.map((cells) => cells.map(toField));
  // A comma is quoted too, so that no spreadsheet starts a cell, and a formula, after it.
  const quotes = (field: string): boolean => /[,\t]/.test(field);
  return `${Papa.unparse(lines, { delimiter: ';', quotes })}\r\n`;
}

function toField(cell: TableCell): string {
  if (typeof cell === 'string') return ISO_DATE.test(cell) ? cell : guardText(cell);
  // Excel takes `1/3` for the first of March, so `⅓` stays. Only its own minus makes a number.
  return formatCell(cell, (value) => String(value).replace('.', ',')).replace(/^−(?=\d+$)/, '-');
}
