// What the screen and the printed table both say about a season.
import type { SeasonCell, SeasonRow, SeasonView } from '#club/seasons/view';
import { FULL_WEIGHT } from '#engine/league/vocabulary';
import { dotted, formats, t } from '@/app/words';

export function describeSeason(season: SeasonView): string {
  const { firstDate, lastDate, closedOn, scheme, asWritten } = season;
  const dates = `${formats().date(firstDate)} – ${formats().date(lastDate)}`;
  if (asWritten) return dotted([dates, t('seasons.asWritten')]);
  return dotted([
    dates,
    scheme.bestNights
      ? t('seasons.bestCount', { count: scheme.bestNights })
      : t('seasons.allCount'),
    closedOn && t('seasons.closedOn', { date: formats().date(closedOn) }),
  ]);
}

export function describePoints({ scheme }: SeasonView): string {
  const scale = scheme.scale.map((points) => formats().number(points)).join(' · ');
  const sentences = [
    scale && t('seasons.key.scale', { scale }),
    scheme.attendance > 0 &&
      t('seasons.key.attendance', { points: formats().number(scheme.attendance) }),
    scheme.bestNights && t('seasons.key.dropped'),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function rowHeading({ ranks }: SeasonView): string {
  return t(`seasons.row.${ranks}`);
}

/** Empty for the usual weight. */
export function weightMark(weight: number): string {
  return weight === FULL_WEIGHT ? '' : `×${formats().number(weight / FULL_WEIGHT)}`;
}

/** A cell for each night, with gaps where they did not play. */
export function cellsOf(season: SeasonView, row: SeasonRow): (SeasonCell | undefined)[] {
  const byNight = new Map(row.cells.map((cell) => [cell.night, cell]));
  return season.nights.map((_, night) => byNight.get(night));
}
