// What a spreadsheet leaves in a cell that it could not work out.
import type { Findings } from './findings';
import { cellOf, refuseCell, type Cell } from './grid';
import type { Layout, Roles } from './shape';

/** Stands for a formula that was saved without its value. */
export const NO_VALUE = '#=?';
const ERROR = /^#(N\/[AD]|NV|=\?|GETTING_DATA|[¡¿]?[A-ZÜ/0]+[!?])$/;

export function isError(text: string): boolean {
  return text.startsWith('#') && ERROR.test(text);
}

export function refuseIfError(cell: Cell): void {
  if (cell.text === NO_VALUE) refuseCell('exchange.formula-without-value', cell);
  if (isError(cell.text)) refuseCell('exchange.spreadsheet-error', cell);
}

/** Nothing is misread for lack of these. */
const DISPENSABLE: Roles = [
  'nickname',
  'status',
  'joined',
  'since',
  'namesakes',
  'card',
  'phone',
  'email',
  'birth',
  'dues',
  'table',
  'played',
  'group',
  'stage',
  'year',
  'game',
  'winners',
];

/** Gives whether there were any. */
export function refuseErrorCells({ rows, roles }: Layout, findings: Findings): boolean {
  const columns = roles.flatMap((role, column) =>
    role && !DISPENSABLE.includes(role) ? column : [],
  );
  const errors = rows.flatMap((row) =>
    columns
      .filter((column) => isError(row.cells[column] ?? ''))
      .map((column) => cellOf(row, column)),
  );
  findings.readEach(errors, refuseIfError);
  return errors.length > 0;
}
