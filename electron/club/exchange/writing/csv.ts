import Papa from 'papaparse';
import type { Table, TableCell } from '#engine/exchange/vocabulary';
import { formatThirds } from '#engine/thirds';
import { guardText } from '../formula-guard';

const BYTE_ORDER_MARK = '\ufeff';
const ISO_DATE = /^\d{4}-\d\d-\d\d$/;

/** As an Italian Excel expects it: UTF-8 with a mark, semicolons, decimal commas. */
export function toCsv({ headings, rows }: Pick<Table, 'headings' | 'rows'>): string {
  return BYTE_ORDER_MARK + toCsvLines([headings, ...rows]);
}

/** For adding to a file that `toCsv` began. */
export function toCsvLines(rows: Table['rows']): string {
  if (rows.length === 0) return '';
  const lines = rows.map((cells) => cells.map(toField));
  // A comma is quoted too, so that no spreadsheet starts a cell, and a formula, after it.
  const quotes = (field: string): boolean => /[,\t]/.test(field);
  return `${Papa.unparse(lines, { delimiter: ';', quotes })}\r\n`;
}

function toField(cell: TableCell): string {
  if (cell === null) return '';
  if (typeof cell === 'string') return ISO_DATE.test(cell) ? cell : guardText(cell);
  if (typeof cell === 'number') return String(cell).replace('.', ',');
  // `⅓` rather than `1/3`, which Excel takes for the first of March.
  return cell.thirds % 3 === 0 ? String(cell.thirds / 3) : formatThirds(cell.thirds);
}
