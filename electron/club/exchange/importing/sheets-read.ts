// A workbook may hold a night, or a round, on each of its sheets.
import { parseDate } from '../reading/dates';
import { layOut, type Layout } from '../reading/layout';
import { formOfResults } from '../reading/shapes';
import type { ImportContext } from './plan';

const MOST_LISTED = 8;

/** The likeliest sheet and, unless the user chose it, every other with results in the same form. */
export function sheetsOfResults({ source, layout, choices, findings }: ImportContext): Layout[] {
  if (choices.sheet !== undefined || source.grids.length === 1) return [layout];
  const form = formOfResults(layout.roles);
  const headingsOf = ({ headings }: Layout): string => String(headings?.cells);
  const seen = new Set<string>();
  const isNew = ({ rows }: Layout): boolean =>
    seen.size < seen.add(JSON.stringify(rows.map(({ cells }) => cells))).size;

  const isLike = (other: Layout): boolean =>
    formOfResults(other.roles) === form &&
    (!other.guessed?.length || headingsOf(other) === headingsOf(layout));
  const alike = source.grids
    .map((_, sheet) => {
      const own = sheet === layout.sheet ? layout : layOut(source, { sheet });
      return headingsOf(own) === headingsOf(layout) ? { ...own, roles: layout.roles } : own;
    })
    .filter((own) => own.sheet === layout.sheet || (own.rows.length > 0 && isLike(own)));
  // Where the rows name their tournament, a sheet that repeats another is a copy.
  const isNamed = ({ roles, sheet }: Layout): boolean =>
    roles.includes('tournament') && !parseDate(source.grids[sheet]?.name ?? '');
  const read = alike.filter((own) => !isNamed(own) || isNew(own));

  const numbers = new Set(read.map(({ sheet }) => sheet));
  const left = source.grids.filter((_, sheet) => !numbers.has(sheet)).map(({ name }) => name);
  if (left.length > 0) {
    const sheets = left.slice(0, MOST_LISTED).join(', ') + (left.length > MOST_LISTED ? '…' : '');
    findings.notice('exchange.notices.other-sheets', { sheets, count: left.length });
  }
  if (read.length === 1) return read;
  return read.map((own) => {
    const sheet = source.grids[own.sheet]?.name;
    for (const { number } of own.sheet === layout.sheet ? [] : own.skipped) {
      findings.noticeRow('exchange.notices.skipped', number, sheet);
    }
    return { ...own, rows: own.rows.map((row) => ({ ...row, sheet })) };
  });
}
