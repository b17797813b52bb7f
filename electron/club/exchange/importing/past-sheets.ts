// A workbook may hold a ranking, a season or a trophy on each of its sheets.
import { cellOf, refuseCell, shortened } from '../reading/grid';
import { layOut, type Layout } from '../reading/layout';
import { parsePastDate } from '../reading/past-values';
import { PAST_WORDS } from '../reading/past-words';
import { hasAny, type Roles } from '../reading/shape';
import { mentions, WORDS, wordsOf } from '../reading/words';
import type { ImportContext } from './plan';

export interface Sheet {
  readonly layout: Layout;
  /** What its name or its first row calls it, where several sheets are read. */
  readonly title?: string;
}

/** The sheet in view and, unless the user chose it, every other that has one of these columns. */
export function sheetsLike({ source, layout, choices }: ImportContext, telling: Roles): Layout[] {
  if (choices.sheet !== undefined) return [layout];
  return source.grids.flatMap((_, sheet) => {
    if (sheet === layout.sheet) return layout;
    const other = layOut(source, { sheet });
    const isLike = other.isRecognised || (!layout.isRecognised && !layout.headings);
    return isLike && other.rows.length > 0 && hasAny(other.roles, telling) ? other : [];
  });
}

/** All of them, where each has a title or a column of titles; else only the one in view. */
export function sheetsToRead(context: ImportContext, telling: Roles): Sheet[] {
  const { source, layout } = context;
  const alike = sheetsLike(context, telling);
  if (alike.length === 1) return [{ layout }];

  const sheets = alike.map((own): Sheet => {
    const sheet = source.grids[own.sheet]?.name ?? '';
    const title = [sheet, ...(own.titles.at(-1)?.cells ?? [])].find((text) => !isAnySheet(text));
    return { layout: { ...own, rows: own.rows.map((row) => ({ ...row, sheet })) }, title };
  });
  const areTitled = sheets.every(
    ({ title, layout: { roles } }) => title ?? hasAny(roles, ['tournament', 'title']),
  );
  if (areTitled) return sheets;
  noticeOtherSheets(alike, context);
  return [{ layout }];
}

export function noticeOtherSheets(
  alike: readonly Layout[],
  { source, layout, findings }: ImportContext,
): void {
  const nameOf = ({ sheet }: Layout): string => source.grids[sheet]?.name ?? '';
  const others = alike.filter((other) => other !== layout).map(nameOf);
  if (others.length === 0) return;
  const params = { read: nameOf(layout), sheets: shortened(others.join(', ')) };
  findings.notice('past.notices.other-sheets', { ...params, count: others.length });
}

export function isAnySheet(name: string): boolean {
  const generic = [PAST_WORDS.anySheet, PAST_WORDS.place, WORDS.filler];
  const saysNothing = (word: string): boolean =>
    /^\d\d?$/.test(word) || generic.some((words) => words.has(word));
  if (parsePastDate(name)) return false;
  return wordsOf(name).every(saysNothing) || mentions(name, PAST_WORDS.stage);
}

/** Read as one, two lists side by side would make pairs of strangers. */
export function refuseIfSideBySide({ headings, roles }: Layout, { choices }: ImportContext): void {
  if (!headings || choices.roles) return;
  const again = (role: Roles[number]): number =>
    headings.cells.findLastIndex((text) => text && text === headings.cells[roles.indexOf(role)]);
  const isRepeated = (role: Roles[number]): boolean => again(role) > roles.indexOf(role);
  const key = (['place', 'year'] as const).find(isRepeated);
  if (key && (['name', 'family', 'winners'] as const).some(isRepeated)) {
    refuseCell('past.side-by-side', cellOf(headings, again(key)));
  }
}
