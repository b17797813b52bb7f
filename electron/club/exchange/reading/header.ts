// Finds the row of headings below any titles, and says what each heading stands for.
import type { ColumnRole, ImportKind } from '#engine/exchange/vocabulary';
import type { Row } from './grid';
import { peopleRoles } from './people-headings';
import { resultRoles } from './result-headings';

/** By column; null for one that is ignored. */
export type Roles = readonly (ColumnRole | null)[];

export interface Header {
  readonly row: Row;
  /** The row's place among the rows that are not empty. */
  readonly index: number;
  readonly roles: Roles;
  /** Higher for a row that is more surely the header. */
  readonly weight: number;
}

export const MOST_TITLE_ROWS = 50;

/** A title such as `Soci` reads like a heading, so one just as good this near below it wins. */
const TITLE_REACH = 2;
const FEWEST_ROLES = { members: 1, entries: 1, results: 2 };

export function findHeader(rows: readonly Row[], kind: ImportKind): Header | undefined {
  let best: Header | undefined;
  rows.slice(0, MOST_TITLE_ROWS).forEach((row, index) => {
    const below = rows.slice(index + 1);
    const roles = kind === 'results' ? resultRoles(row, below) : peopleRoles(row, below, kind);
    const known = roles.filter(Boolean).length;
    if (known < FEWEST_ROLES[kind]) return;

    const weight = known + (row.cells.filter(Boolean).length > 1 ? 0.5 : 0);
    const followsTitle =
      best?.weight === weight && index - best.index <= TITLE_REACH && known === 1;
    if (!best || weight > best.weight || followsTitle) best = { row, index, roles, weight };
  });
  return best;
}
