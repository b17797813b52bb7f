// A workbook may hold a night, or a round, on each of its sheets.
import { required } from '#engine/refusal';
import { blocksOf, titleAbove, type Block } from '../reading/blocks';
import { parseDate } from '../reading/dates';
import { firstFew } from '../reading/findings';
import { layOut, type Layout } from '../reading/layout';
import { followedBy, titleIn } from '../reading/sections';
import { formOfResults } from '../reading/shapes';
import { isWord, WORDS } from '../reading/words';
import type { ImportContext } from './plan';

export function blocksOfResults(context: ImportContext): Block[] {
  const sheets = sheetsOfResults(context);
  return sheets.flatMap((layout) => {
    const grid = required(context.source.grids[layout.sheet]);
    const blocks = blocksOf(layout, grid);
    if (sheets.length === 1) return blocks;
    const { name } = grid;
    const isUnnamed = isWord(name.replace(/\d+$/, ''), WORDS.sheet);
    return blocks.map((block) => {
      const above = block.title ?? titleAbove(block);
      const titled = isUnnamed || blocks.length > 1 ? above.name : undefined;
      const { round, date } = titleIn(name);
      const title = {
        ...followedBy({ round }, block.title),
        date: date ?? above.date,
        name: titled ?? (round ? undefined : name),
      };
      return { ...block, title, rows: block.rows.map((row) => ({ ...row, sheet: name })) };
    });
  });
}

/** The likeliest sheet and, unless the user chose it, every other with results in the same form. */
function sheetsOfResults({ source, layout, choices, findings }: ImportContext): Layout[] {
  if (choices.sheet !== undefined || source.grids.length === 1) return [layout];
  const form = formOfResults(layout.roles);
  const headingsOf = ({ headings }: Layout): string => String(headings?.cells);
  const seen = new Set<string>();
  const isNew = ({ rows }: Layout): boolean =>
    seen.size < seen.add(JSON.stringify(rows.map(({ cells }) => cells))).size;

  // The groups may be cross tables, and the final a list.
  const isOfARound = ({ roles, sheet }: Layout): boolean =>
    !!formOfResults(roles) && !!titleIn(source.grids[sheet]?.name ?? '').round;
  const isLike = (other: Layout): boolean =>
    (formOfResults(other.roles) === form || isOfARound(other)) &&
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
    findings.notice('exchange.notices.other-sheets', {
      sheets: firstFew(left),
      count: left.length,
    });
  }
  for (const own of read.filter(({ sheet }) => sheet !== layout.sheet)) {
    for (const { number } of own.skipped) {
      findings.noticeRow('exchange.notices.skipped', number, source.grids[own.sheet]?.name);
    }
  }
  return read;
}
