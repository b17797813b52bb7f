// Text with separators: CSV, TSV, a plain list, or rows pasted from a spreadsheet.
import Papa from 'papaparse';
import { FILE_KINDS, IMPORT_LIMITS, type ImportKind } from '#engine/exchange/vocabulary';
import { refuse } from '#engine/refusal';
import { unguardText } from '../formula-guard';
import { refuseTooManyRows, toRows, type Grid } from './grid';
import { findHeader, MOST_TITLE_ROWS } from './header';
import { cellsOfLine } from './joined-cells';

const SEPARATORS = ['\t', ';', ',', '|', ':', '~', '^'];
/** A character that no list holds, so that each line is one cell. */
const NO_SEPARATOR = '\x1f';
const LINE_ENDS = ['\n', '\r', '\u0085', '\u2028'];
const SEPARATOR_LINE = /^"?sep=(.)"?[ ;,\t]*(?=\n|$)/i;
/** `1. Ada Neri – 4,5 Punkte`: its one comma is a decimal one. */
const TYPED_PLACE = /^\s*\d[^,]*\p{L}[^,]*[\s(]\d+,\d\d?[^,\d]*$/u;
const SAMPLE_LENGTH = 32_000;

export function readDelimited(content: string, kind?: ImportKind): Grid {
  const filled = withoutEmptyEnd(content);
  // Twice the limit on rows leaves room for titles and for an empty line after each row.
  if (LINE_ENDS.some((end) => occurs(filled, end, 2 * (IMPORT_LIMITS.rows + MOST_TITLE_ROWS)))) {
    refuseTooManyRows();
  }

  const lines = filled.replace(/\r\r?\n|[\r\u0085\u2028]/g, '\n');
  const declared = SEPARATOR_LINE.exec(lines);
  // The declaration's line is left empty, so that rows keep their numbers.
  const text = lines.slice(declared?.[0].length);
  const separator = declared?.[1] ?? guessSeparator(text.slice(0, SAMPLE_LENGTH), kind);
  if ([separator, '"'].some((mark) => occurs(text, mark, IMPORT_LIMITS.cells))) {
    refuse('exchange.too-many-cells', { limit: IMPORT_LIMITS.cells });
  }

  const { data, errors } = split(text, separator);
  const [fault] = errors;
  if (fault) refuse('exchange.open-quote', { row: (fault.row ?? 0) + 1 });
  const isMessage = !declared && (kind ?? 'results') === 'results' && holdsWrittenResults(data);
  const rows = toRows(
    data.map(
      (cells) => (isMessage && cellsOfLine(cells.join(separator))) || cells.map(unguardText),
    ),
  );
  return { name: '', rows, isSplitAtCommas: separator === ',' };
}

function holdsWrittenResults(data: readonly (readonly string[])[]): boolean {
  const lines = data.slice(0, MOST_TITLE_ROWS).filter((cells) => cells.some(Boolean));
  const results = lines.filter(
    ([text = '', ...others]) => others.length === 0 && cellsOfLine(text),
  );
  return results.length >= lines.length / 2;
}

function split(text: string, delimiter: string): Papa.ParseResult<string[]> {
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const cellStart = `(?<=^|${mark})`;
  const repaired = text
    // A quoted cell may have spaces around it.
    .replace(new RegExp(`${cellStart} +(?="[^"\\n]*" *(?:${mark}|$))`, 'gm'), '')
    .replace(/" +$/, '"')
    // A cell may begin with a quoted word, as `"Ciccio" Esposito` does, and not be quoted itself.
    .replace(
      new RegExp(`${cellStart}"[^"\\n${mark}]+" +[^"\\s${mark}][^"\\n${mark}]*(?=${mark}|$)`, 'gm'),
      (cell) => `"${cell.replaceAll('"', '""')}"`,
    );
  return Papa.parse<string[]>(repaired, { delimiter, newline: '\n' });
}

/** The separator that reveals the best header; failing that, one that most lines have. */
function guessSeparator(sample: string, kind?: ImportKind): string {
  const [best] = [...SEPARATORS, NO_SEPARATOR]
    .flatMap((separator) => {
      const { data } = split(sample, separator);
      const rows = toRows(data.map(firstColumns));
      return (kind ? [kind] : FILE_KINDS).flatMap((each) => {
        const header = findHeader(rows, each);
        const isSplit = header && (data[header.row.number - 1]?.length ?? 0) > 1;
        return header && (isSplit || separator === NO_SEPARATOR) ? [{ separator, header }] : [];
      });
    })
    .sort((first, second) => second.header.weight - first.header.weight);
  if (best) return best.separator;

  const lines = sample.split('\n').filter((line) => line.trim());
  const inMostLines = (pattern: RegExp): boolean =>
    lines.filter((line) => pattern.test(line)).length >= lines.length / 2;
  if (sample.includes('\t')) return '\t';
  if (inMostLines(/;/)) return ';';
  if (inMostLines(/\|/)) return '|';
  if (inMostLines(TYPED_PLACE)) return NO_SEPARATOR;
  // In a bare list, `Rossi, Mario` is one name.
  return inMostLines(/,(?! )|,.*,|^\d+,/) ? ',' : NO_SEPARATOR;
}

function firstColumns(cells: readonly string[]): string[] {
  return cells.slice(0, IMPORT_LIMITS.columns);
}

/** Excel can save a million rows of bare separators below the data. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t\r\n;,\x1a\0'.includes(text.charAt(end - 1))) end--;
  const restOfLine = text.slice(end).search(/[\r\n]/);
  return restOfLine < 0 ? text : text.slice(0, end + restOfLine);
}

/** Whether `mark` is in `text` more than `times` times. */
function occurs(text: string, mark: string, times: number): boolean {
  let position = -1;
  for (let count = 0; count <= times; count++) {
    position = text.indexOf(mark, position + 1);
    if (position < 0) return false;
  }
  return true;
}
