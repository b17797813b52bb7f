// The prize-giving: the podium, and then whatever it does not show.
import type { PrizesView } from '#club/tournaments/views/prizes';
import { t } from '@/app/words';
import { prizeGroups, type PrizeRow } from '@/tournament/prizes/wording';
import { listPages, type Entry, type HallPage, type Step } from './pages';

/** Beyond this a step is a crowd, whom the standings name. */
const MOST_ON_A_STEP = 4;

export function prizePages(view: PrizesView): HallPage[] {
  const groups = prizeGroups(view);
  const overall = groups.find(({ isOverall }) => isOverall)?.rows ?? [];
  const standing = [...Map.groupBy(view.podium, ({ place }) => place)].filter(
    ([place, sides]) => place === 1 || sides.length <= MOST_ON_A_STEP,
  );
  const steps = standing.map(([place, sides]): Step => ({
    place,
    sides: sides.map(({ entrant: { id, name } }) => ({
      name,
      prize: overall.find(({ entrantId }) => entrantId === id)?.prize,
    })),
  }));
  const shown = new Set(standing.flatMap(([, sides]) => sides.map(({ entrant }) => entrant.id)));

  const entries = groups.flatMap(({ title, isOverall, rows }) =>
    rows.flatMap((row) => {
      if (!isOverall) return entryOf(row, row.named ? row.label : title);
      return shown.has(row.entrantId ?? 0) ? [] : entryOf(row);
    }),
  );
  const podium: HallPage = { kind: 'podium', title: t('hall.podium'), steps };
  return [...(steps.length > 0 ? [podium] : []), ...listPages(t('prizes.title'), entries, false)];
}

function entryOf({ label, name, prize, named }: PrizeRow, list?: string): Entry[] {
  if (name === null) return [];
  const note = list ? `${list}: ${prize}` : prize;
  return [{ label: named ? '' : label, lines: [{ name, note }] }];
}
