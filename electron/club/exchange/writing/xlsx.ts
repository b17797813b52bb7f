import type { Cell } from 'write-excel-file/universal';
import { formatCell, type DataTable, type TableCell } from '#engine/exchange/vocabulary';
import { THIRDS_PER_POINT } from '#engine/thirds';

const LONGEST_SHEET_NAME = 31;
const WIDTH = { least: 8, most: 60, margin: 3 };

/** A sheet for each table. */
export async function toXlsx(tables: readonly DataTable[]): Promise<Uint8Array> {
  const names = tables.map(({ title }) => sheetName(title));
  const areDistinct = new Set(names.map((name) => name.toLowerCase())).size === names.length;
  const sheets = tables.map(({ title, headings, rows }, index) => ({
    sheet: areDistinct ? names[index] : sheetName(`${index + 1} ${title}`),
    data: [headings.map(toHeading), ...rows.map((cells) => cells.map(toCell))],
    stickyRowsCount: 1,
    columns: headings.map((heading, column) => ({
      width: widthFor([heading, ...rows.map((cells) => cells[column])]),
    })),
  }));
  const { default: writeXlsxFile } = await import('write-excel-file/universal');
  return (await writeXlsxFile(sheets).toBlob()).bytes();
}

function toHeading(value: string): Cell {
  return { value, type: String, format: '@', fontWeight: 'bold' };
}

function toCell(cell: TableCell): Cell {
  if (cell === null || typeof cell === 'number') return cell;
  // The text format keeps it text even after the cell is edited.
  if (typeof cell === 'string') return { value: cell, type: String, format: '@' };
  // As text, so that adding up the row gives the total.
  if ('dropped' in cell) return { value: formatCell(cell, String), type: String, align: 'right' };
  // A number that can be added up, shown as `14 2/3`.
  return { value: cell.thirds / THIRDS_PER_POINT, type: Number, format: '# ?/?' };
}

function widthFor(cells: readonly (TableCell | undefined)[]): number {
  const longest = cells.reduce<number>(
    (length, cell) => Math.max(length, typeof cell === 'string' ? cell.length : 0),
    WIDTH.least,
  );
  return Math.min(longest + WIDTH.margin, WIDTH.most);
}

function sheetName(title: string): string {
  const allowed = title.replace(/[[\]/\\:*?']/g, ' ').slice(0, LONGEST_SHEET_NAME);
  return allowed.toWellFormed().trim() || 'Circolo';
}
