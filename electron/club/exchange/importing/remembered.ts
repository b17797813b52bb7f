import type { Cell } from '../reading/grid';

/** `read` must give the same for the same text in the same column. */
export function remembered<T>(read: (cell: Cell) => T): (cell: Cell) => T {
  const columns = new Map<number, Map<string, T>>();
  return (cell) => {
    const known = columns.get(cell.column) ?? new Map<string, T>();
    if (known.size === 0) columns.set(cell.column, known);
    if (!known.has(cell.text)) known.set(cell.text, read(cell));
    return known.get(cell.text) as T;
  };
}
