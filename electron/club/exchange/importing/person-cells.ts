import { refuse } from '#engine/refusal';
import { cellOf, type Cell, type Row } from '../reading/grid';
import { columnsOf, filledCells, type Layout } from '../reading/layout';

const NUMBERING = /^\d{1,4}[.)] (?=\p{L})/u;

/** Gives, for a row, a cell for each name in it; given and family names apart come joined. */
export function nameCellReader(layout: Layout): (row: Row) => Cell[] {
  const whole = columnsOf(layout, 'name');
  const given = columnsOf(layout, 'given');
  const family = columnsOf(layout, 'family');
  if (whole.length + given.length + family.length === 0) refuse('exchange.no-name-column');

  // Several given names mean several people, each with the family name in the same position.
  const apart =
    given.length > 1 && given.length === family.length
      ? given.map((column, index) => [column, ...family.slice(index, index + 1)])
      : [[...given, ...family]];

  return (row) => [
    ...filledCells(row, whole).map((cell) => ({ ...cell, text: cell.text.replace(NUMBERING, '') })),
    ...apart.flatMap((columns) => joinedCell(row, columns, ' ') ?? []),
  ];
}

/** The filled ones among `columns` as one cell, at the place of the first. */
export function joinedCell(row: Row, columns: readonly number[], joiner: string): Cell | undefined {
  const cells = filledCells(row, columns);
  const [first] = cells;
  return (
    first && { ...cellOf(row, first.column), text: cells.map(({ text }) => text).join(joiner) }
  );
}
