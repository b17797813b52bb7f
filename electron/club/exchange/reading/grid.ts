import { columnLetters, IMPORT_LIMITS } from '#engine/exchange/vocabulary';
import { refuse, type MessageParams, type RefusalCode } from '#engine/refusal';
import { MAX_NAME_LENGTH, tidyName } from '#engine/text';

/** A row that is not empty, numbered from 1 as a spreadsheet shows it. */
export interface Row {
  readonly number: number;
  readonly cells: readonly string[];
  /** Its sheet's name, where several sheets are read together. */
  readonly sheet?: string;
}

/** A sheet of a workbook, or the whole of a text file. */
export interface Grid {
  readonly name: string;
  readonly rows: readonly Row[];
  readonly isSplitAtCommas?: boolean;
}

export interface Cell {
  readonly row: number;
  readonly column: number;
  readonly text: string;
  readonly sheet?: string;
}

const QUOTED_LENGTH = 60;
/** Longer than any value that is accepted, so the rest of a cell need not be looked at. */
const LONGEST_CELL = 1000;
/** What Circolo's own exports note beside a result. */
export const NOTES_START = /^\{"(ranking|round|sides)"/;
const LONGEST_NOTES = 10_000;
const WIDE_NUMBER = /^[０-９．，／\d.,/-]+$/;
/** Most cells hold only letters and signs that tidying would leave alone, and single spaces. */
const UNTIDY = /[^ -~À-ſ’⅓⅔]|^ | $| {2}/;

/** Tidies every cell, and drops empty rows and the empty cells that end a row. */
export function toRows(raw: readonly (readonly string[])[]): Row[] {
  const rows: Row[] = [];
  const longTexts = new Map<string, string>();
  const tidyOnce = (text: string): string => {
    if (text.length <= MAX_NAME_LENGTH) return tidyCell(text);
    const tidy = longTexts.get(text) ?? tidyCell(text);
    longTexts.set(text, tidy);
    return tidy;
  };
  raw.forEach((texts, index) => {
    const cells = texts.map(tidyOnce);
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (cells.length > IMPORT_LIMITS.columns) {
      refuse('exchange.too-many-columns', { row: index + 1, limit: IMPORT_LIMITS.columns });
    }
    if (cells.length > 0) rows.push({ number: index + 1, cells });
  });
  return rows;
}

function tidyCell(text: string): string {
  const longest = NOTES_START.test(text) ? LONGEST_NOTES : LONGEST_CELL;
  const kept = text.length > longest ? text.replace(/\s+/g, ' ').slice(0, longest) : text;
  return UNTIDY.test(kept)
    ? tidyName(kept).replace(WIDE_NUMBER, (wide) => wide.normalize('NFKC'))
    : kept;
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((width, row) => Math.max(width, row.cells.length), 0);
}

export function cellOf(row: Row, column: number): Cell {
  return { row: row.number, column, text: row.cells[column] ?? '', sheet: row.sheet };
}

/** `read` must give the same for the same text in the same column. */
export function oncePerText<T>(read: (cell: Cell) => T): (cell: Cell) => T {
  const columns = new Map<number, Map<string, T>>();
  return (cell) => {
    const known = columns.get(cell.column) ?? new Map<string, T>();
    if (known.size === 0) columns.set(cell.column, known);
    if (!known.has(cell.text)) known.set(cell.text, read(cell));
    return known.get(cell.text) as T;
  };
}

export function shortened(text: string): string {
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH).toWellFormed()}…` : text;
}

/** As a spreadsheet writes a place on another sheet. */
export function onSheet(place: string | number, sheet: string | undefined): string {
  return sheet === undefined ? String(place) : `${shortened(sheet)}!${place}`;
}

/** Every refusal of a value names its row and its cell, and quotes it. */
export function refuseCell(code: RefusalCode, cell: Cell, params: MessageParams = {}): never {
  const address = onSheet(`${columnLetters(cell.column)}${cell.row}`, cell.sheet);
  refuse(code, { row: cell.row, cell: address, value: shortened(cell.text), ...params });
}

export function refuseTooManyRows(): never {
  refuse('exchange.too-many-rows', { limit: IMPORT_LIMITS.rows });
}
