import { formatCell, type DataTable } from '#engine/exchange/vocabulary';
import { isolateNames } from '#engine/text';
import type { Translator } from '#language/translator';

/** Lines in columns, with figures to the right. */
export function textTable({ headings, rows }: DataTable, { number }: Translator): string[] {
  const lines = [headings, ...rows.map((cells) => cells.map((cell) => formatCell(cell, number)))];
  const columns = headings.map((_, column) => ({
    width: lines.reduce((width, cells) => Math.max(width, cells[column]?.length ?? 0), 0),
    isText: rows.every((cells) => cells[column] === null || typeof cells[column] === 'string'),
  }));
  return lines.map((cells) =>
    columns
      .map(({ width, isText }, column) => {
        const text = cells[column] ?? '';
        return isText ? isolateNames(text.padEnd(width)) : text.padStart(width);
      })
      .join('  ')
      .trimEnd(),
  );
}
