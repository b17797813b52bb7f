// A workbook's XML on its way to the reader: measured first, and mended where the reader loses things.
import { IMPORT_LIMITS } from '#engine/exchange/vocabulary';
import { refuse } from '#engine/refusal';
import { NO_VALUE } from './cell-errors';
import { refuseTooManyRows } from './grid';
import { MOST_TITLE_ROWS } from './header';

const EXCEL_LAST_ROW = 1_048_576;
const ADDRESS_ATTRIBUTE = /(?<!xmlns)[\s:"']r\s*=\s*["']([^"']*)/g;
const ROW_TAG = /[<:]row[\s/>]/g;
const ADDRESS = /^([A-Z]{0,3})(\d{1,7})$/;
const SHARED_TEXT = /<(?:\w+:)?(?:si\s*\/?>|t(?: [^<>]*)?>([^<]*))/g;
const SHARED_CELL = /\st=["']s["'][^<>]*>\s*<(?:\w+:)?v>(\d+)/g;
const ERROR_TYPE = /(<(?:\w+:)?c\s[^<>]*?\bt=["'])e(?=["'])/g;
const FORMULA_CELL =
  /<((?:\w+:)?)c(\s[^<>]*)>\s*<\1f(?:\s[^<>]*)?(?:\/>|>[^<]*<\/\1f>)\s*(<\1v\s*\/>|<\1v><\/\1v>)?\s*<\/\1c>/g;
const EPOCH_1904 = /(?<=date1904=["'])true/;

export function prepareParts(parts: Record<string, Buffer>): void {
  const lengths = sharedLengths(Object.values(parts));
  const total = { cells: 0, characters: 0 };
  for (const [name, part] of Object.entries(parts)) {
    const isBook = name === 'xl/workbook.xml';
    if (!isBook && !part.includes('sheetData')) continue;
    // Latin-1 keeps every byte as it is.
    const xml = part.toString('latin1');
    total.characters = refuseVastText(xml, lengths, total.characters);
    // The reader fills a sheet out to a rectangle, so one far cell could take all the memory.
    total.cells += isBook ? 0 : areaOf(xml);
    if (total.cells > IMPORT_LIMITS.cells) {
      refuse('exchange.too-many-cells', { limit: IMPORT_LIMITS.cells });
    }
    const mended = isBook ? xml.replace(EPOCH_1904, '1') : withErrorsAsText(xml);
    if (mended !== xml) parts[name] = Buffer.from(mended, 'latin1');
  }
}

/** The reader gives an empty cell for each, and an empty side would be a bye. */
function withErrorsAsText(sheet: string): string {
  return sheet
    .replace(ERROR_TYPE, '$1str')
    .replace(FORMULA_CELL, (cell, prefix: string, attributes: string, emptyValue?: string) => {
      if (emptyValue && /\st=["']str["']/.test(attributes)) return cell;
      const untyped = attributes.replace(/\st=["']\w*["']/, '');
      return `<${prefix}c${untyped} t="str"><${prefix}v>${NO_VALUE}</${prefix}v></${prefix}c>`;
    });
}

/** Of each text that the workbook stores once. Entities are left out, so none is overstated. */
function sharedLengths(parts: readonly Buffer[]): number[] {
  const table = parts.find((part) => /[<:]sst[\s>]/.test(part.toString('latin1', 0, 1000)));
  const lengths: number[] = [];
  for (const [, text] of table?.toString().matchAll(SHARED_TEXT) ?? []) {
    if (text === undefined) lengths.push(0);
    else lengths.push((lengths.pop() ?? 0) + text.replace(/&[^;]{1,8};/g, '').length);
  }
  return lengths;
}

function refuseVastText(sheet: string, lengths: readonly number[], before: number): number {
  const limit = IMPORT_LIMITS.characters;
  let characters = before;
  for (const [, index] of sheet.matchAll(SHARED_CELL)) {
    characters += lengths[Number(index)] ?? 0;
    if (characters > limit) refuse('exchange.too-much-text', { limit });
  }
  return characters;
}

function areaOf(sheet: string): number {
  // Rows need not be numbered, and take memory even when they are empty.
  let lastRow = 0;
  while (ROW_TAG.test(sheet)) lastRow++;
  if (lastRow > EXCEL_LAST_ROW) refuseTooManyRows();

  let height = 0;
  let width = 0;
  let filledRows = 0;
  let tagEnd = 0;
  for (const found of sheet.matchAll(ADDRESS_ATTRIBUTE)) {
    if (found.index > tagEnd) tagEnd = sheet.indexOf('>', found.index);
    const [, letters, digits] = ADDRESS.exec(found[1] ?? '') ?? [];
    const row = Number(digits);
    if (tagEnd < 0 || !(row <= EXCEL_LAST_ROW)) refuse('exchange.damaged-workbook');

    lastRow = Math.max(lastRow, row);
    const isOnlyFormatted = sheet[tagEnd - 1] === '/';
    if (!letters || isOnlyFormatted) continue;
    if (row > height) filledRows++;
    height = Math.max(height, row);
    width = Math.max(width, columnNumber(letters));
  }
  if (filledRows > IMPORT_LIMITS.rows + MOST_TITLE_ROWS) {
    refuseTooManyRows();
  }
  return Math.max(lastRow, height * width);
}

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}
