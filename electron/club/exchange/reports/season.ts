import type { Club } from '#club/club';
import { detailsOf } from '#club/club-file';
import { seasonView, type SeasonRow, type SeasonView } from '#club/seasons/view';
import type { TableCell } from '#engine/exchange/vocabulary';
import type { Translator } from '#language/translator';
import type { Report, Section } from './report';

export function seasonReport(club: Club, seasonId: number, words: Translator): Report {
  const season = seasonView(club, { seasonId }, words);
  const nights = words.t('exchange.report.nights', { count: season.nights.length });
  return {
    title: season.name,
    subtitle: `${detailsOf(club).name} · ${nights}`,
    sections: [seasonSection(season, words), nightsSection(season, words)],
  };
}

export function seasonSection({ closedOn, nights, rows }: SeasonView, words: Translator): Section {
  const { t, number, date } = words;
  const nightCells = (row: SeasonRow): TableCell[] => {
    const cells = new Map(row.cells.map((cell) => [cell.night, cell]));
    return nights.map((_, night) => {
      const cell = cells.get(night);
      return cell?.dropped ? { dropped: cell.points } : (cell?.points ?? null);
    });
  };
  const hasDropped = rows.some((row) => row.cells.some((cell) => cell.dropped));

  return {
    title: t(closedOn ? 'exchange.report.finalStandings' : 'exchange.report.standings'),
    nameColumn: 1,
    note: hasDropped ? t('exchange.report.dropped') : undefined,
    headings: [
      ...(['rank', 'name', 'points'] as const).map((key) => t(`exchange.columns.${key}`)),
      ...nights.map((night) => (night.date ? date(night.date, 'short') : night.name)),
    ],
    rows: rows.map((row) => [row.rank, row.name, row.points, ...nightCells(row)]),
    lines: rows.map(
      ({ rank, name, points }) =>
        `${rank}. ${name} – ${t('exchange.report.points', { points: number(points) })}`,
    ),
  };
}

/** Says which tournament each dated column of the table is. */
function nightsSection({ nights }: SeasonView, { t, date }: Translator): Section {
  const rows = nights.map((night) => [night.date && date(night.date), night.name]);
  return {
    title: t('exchange.report.nightsPlayed'),
    headings: [t('exchange.roles.date'), t('exchange.roles.tournament')],
    rows,
    lines: rows.map((cells) => cells.filter(Boolean).join(': ')),
  };
}
