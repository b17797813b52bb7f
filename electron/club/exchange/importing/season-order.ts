// The order of a season's spreadsheet.
import { tiersBy, withRanks } from '#engine/lists';
import { message } from '#engine/refusal';
import { PAST_WORDS } from '../reading/past-words';
import { says } from '../reading/words';
import type { ImportContext } from './plan';
import type { SeasonRow } from './season-rows';

/** By the total. Written places only part those who are level, as a play-off may have done. */
export function inOrder(
  rows: readonly SeasonRow[],
  context: ImportContext,
): { item: SeasonRow; rank: number }[] {
  const sign = doesLowestWin(rows, context) ? -1 : 1;
  const hasPlaces = hasOwnPlaces(context);
  const tiers = tiersBy(rows, ({ total }) => sign * Math.round(total)).flatMap((level) =>
    hasPlaces && level.every(({ place }) => place)
      ? tiersBy(level, ({ place = 0 }) => -place)
      : [level],
  );
  const ranked = withRanks(tiers);
  ranked.forEach(({ item: { place, cell } }, index) => {
    const above = ranked[index - 1]?.item.place;
    if (hasPlaces && place && above && place < above) {
      context.findings.noticeRow('past.notices.place-differs', cell.row);
    }
  });
  return ranked;
}

/** `N.` may only number the rows. */
function hasOwnPlaces({ layout, choices }: ImportContext): boolean {
  const heading = layout.headings?.cells[layout.roles.indexOf('place')] ?? '';
  return choices.roles !== undefined || says(heading, PAST_WORDS.place, PAST_WORDS.anySheet);
}

/** Some clubs add up places, so that the lowest total wins. Only the file's own places show it. */
function doesLowestWin(rows: readonly SeasonRow[], context: ImportContext): boolean {
  if (!hasOwnPlaces(context) || !rows.every(({ place }) => place)) return false;
  const totals = rows.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0)).map(({ total }) => total);
  const rises = totals.every((total, index) => total >= (totals[index - 1] ?? total));
  if (!rises || totals[0] === totals.at(-1)) return false;
  const answer = context.findings.ask({
    topic: 'lowest-wins',
    subject: '',
    text: message('past.ask.lowestWins'),
    options: [
      { value: 'lowest', label: message('past.ask.lowest') },
      { value: 'highest', label: message('past.ask.highest') },
    ],
    answer: 'lowest',
    isPressing: true,
  });
  return answer === 'lowest';
}
