// Finds the row of headings below any titles, and says what each heading stands for.
import type { ImportKind } from '#engine/exchange/vocabulary';
import type { Row } from './grid';
import type { Roles } from './shape';
import { SHAPES } from './shapes';
import { mentions, WORDS } from './words';

export interface Header {
  readonly row: Row;
  /** The row's place among the rows that are not empty. */
  readonly index: number;
  readonly roles: Roles;
  /** Higher for a row that is more surely the header. */
  readonly weight: number;
}

export const MOST_TITLE_ROWS = 50;

/** How many rows below a title the headings may be: further where they plainly say `Name`. */
const TITLE_REACH = { usual: 2, plain: 8 };
/** A cross table's many opponents must not outweigh another sheet's list of the same results. */
const CROSS_TABLE_ROLES = 3;

export function findHeader(rows: readonly Row[], kind: ImportKind): Header | undefined {
  const shape = SHAPES[kind];
  let best: Header | undefined;
  rows.slice(0, MOST_TITLE_ROWS).forEach((row, index) => {
    // What follows a cross table is read after it.
    if (best?.roles.includes('opponent')) return;
    const below = rows.slice(index + 1);
    const roles = shape.headingRoles(row, below);
    const known = roles.includes('opponent') ? CROSS_TABLE_ROLES : roles.filter(Boolean).length;
    if (known < shape.fewestRoles) return;

    const weight = known + (row.cells.filter(Boolean).length > 1 ? 0.5 : 0);
    const header = { row, index, roles, weight };
    if (!best || (listsPeople(kind) ? supplants(header, best) : weight > best.weight)) {
      best = header;
    }
  });
  return best;
}

export function listsPeople(kind: ImportKind): boolean {
  return kind === 'members' || kind === 'entries';
}

/**
 * A title such as `Soci` reads like a heading, and gives way to the real ones below it. Real ones
 * never give way, since the data below them may say `Socio` or `Member` too.
 */
function supplants(later: Header, earlier: Header): boolean {
  if (!headingsSay(earlier, WORDS.title)) return earlier.weight === 1 && later.weight > 2;
  const distance = later.index - earlier.index;
  return (
    later.weight > earlier.weight ||
    (earlier.weight === 1 && distance <= TITLE_REACH.usual) ||
    (headingsSay(later, WORDS.name) &&
      !headingsSay(earlier, WORDS.name) &&
      distance <= TITLE_REACH.plain)
  );
}

/** Whether every recognised heading has one of these words. */
function headingsSay({ row, roles }: Header, words: ReadonlySet<string>): boolean {
  const headings = row.cells.filter((_, column) => roles[column]);
  return headings.every((text) => mentions(text, words));
}
