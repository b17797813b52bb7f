import type { Page } from '#club/archive/filter';
import type { DataTable } from '#engine/exchange/vocabulary';
import { send, type Outcome } from '@/app/send';
import { t } from '@/app/words';
import { sideNames } from '@/score/wording';
import type { Search, Shown } from './store';
import { gameOf, hasWon, occasionOf, resultOf } from './wording';

const BATCH = 500;

/** All that the search finds, and not only the page on the screen. */
export async function archiveTable(shown: Shown, search: Search): Promise<DataTable> {
  const title = t(`archive.shown.${shown}`);
  const headings = (...names: KeyUnder<'archive.columns'>[]): string[] =>
    names.map((name) => t(`archive.columns.${name}`));

  if (shown === 'tournaments') {
    const found = await everything(search, (page) => send('archive.tournaments', page));
    return {
      title,
      headings: headings('date', 'tournament', 'game', 'entrants', 'winners'),
      rows: found.map((row) => [
        row.date,
        row.name,
        gameOf(row),
        row.entrants,
        row.winners.join(', '),
      ]),
    };
  }

  const found = await everything(search, (page) => send('archive.matches', page));
  return {
    title,
    headings: headings('date', 'occasion', 'game', 'sides', 'result', 'winners'),
    rows: found.map((match) => {
      const names = sideNames(match);
      const winners = names.filter((_, side) => hasWon(match, side)).join(', ');
      return [
        match.date,
        occasionOf(match),
        gameOf(match),
        names.join(' – '),
        resultOf(match),
        winners,
      ];
    }),
  };
}

async function everything<Row>(
  search: Search,
  read: (page: Search) => Promise<Outcome<Page<Row>>>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (;;) {
    const page = await read({ ...search, offset: rows.length, limit: BATCH });
    if (!page.ok) throw new Error('The archive could not be read to its end');
    rows.push(...page.value.rows);
    if (!page.value.hasMore) return rows;
  }
}
