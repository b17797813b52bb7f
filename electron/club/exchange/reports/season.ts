import type { Club } from '#club/club';
import { detailsOf } from '#club/club-file';
import { withPeople } from '#club/seasons/competitor-labels';
import { seasonView, type SeasonRow, type SeasonView } from '#club/seasons/view';
import type { DataTable, TableCell } from '#engine/exchange/vocabulary';
import { FULL_WEIGHT } from '#engine/league/vocabulary';
import type { Translator } from '#language/translator';
import type { Report, Section } from './report';

export function seasonReport(club: Club, seasonId: number, words: Translator): Report {
  const season = seasonView(club, { seasonId }, words);
  const nights = words.t('exchange.report.nights', { count: season.nights.length });
  return {
    title: season.name,
    subtitle: `${detailsOf(club).name} · ${nights}`,
    sections: [
      seasonSection(season, words),
      nightsSection(season, words),
      pointsSection(season, words),
    ],
  };
}

/** For a spreadsheet, of which a CSV file holds only the first. */
export function seasonTables(club: Club, seasonId: number, words: Translator): DataTable[] {
  const season = seasonView(club, { seasonId }, words);
  return [
    tableWithRules(season, words),
    nightsSection(season, words),
    pointsSection(season, words),
  ];
}

/** The rules stand beside the first row, so that every row is still a member. */
export function tableWithRules(
  season: SeasonView,
  words: Translator,
  nightHeadings?: readonly string[],
): DataTable {
  const { t, number } = words;
  const { title, headings, rows } = seasonSection(season, words, nightHeadings);
  const { scale, attendance, bestNights } = season.scheme;
  const weights = season.nights.map(({ weight }) => `×${number(weight / FULL_WEIGHT)}`);
  const rules = {
    weights: weights.join(' · '),
    scale: scale.map((points) => number(points)).join(' · '),
    attendance,
    bestNights,
  };
  const names = ['weights', 'scale', 'attendance', 'bestNights'] as const;
  return {
    title,
    headings: [...headings, ...names.map((name) => t(`seasons.export.${name}`))],
    rows: rows.map((cells, row) => [...cells, ...names.map((name) => (row ? null : rules[name]))]),
  };
}

export function seasonSection(
  { closedOn, nights, rows, ranks }: SeasonView,
  words: Translator,
  nightHeadings: readonly string[] = nights.map(({ date, name }) =>
    date ? words.date(date, 'short') : name,
  ),
): Section {
  const { t, number } = words;
  const ofTeams = ranks === 'teams';
  const nameCells = ({ name, teamName, people }: SeasonRow): TableCell[] =>
    ofTeams ? [teamName, withPeople({ teamName: null, people })] : [name];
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
      t('exchange.columns.rank'),
      ...(ofTeams ? (['team', 'players'] as const) : (['name'] as const)).map((key) =>
        t(`exchange.columns.${key}`),
      ),
      t('exchange.columns.points'),
      ...nightHeadings,
    ],
    rows: rows.map((row) => [row.rank, ...nameCells(row), row.points, ...nightCells(row)]),
    lines: rows.map(
      ({ rank, name, points }) =>
        `${rank}. ${name} – ${t('exchange.report.points', { points: number(points), count: points })}`,
    ),
  };
}

/** Says which tournament each dated column of the table is, and what it was multiplied by. */
function nightsSection({ nights }: SeasonView, { t, date, number }: Translator): Section {
  return {
    title: t('exchange.report.nightsPlayed'),
    headings: [
      t('exchange.roles.date'),
      t('exchange.roles.tournament'),
      t('seasons.export.weight'),
    ],
    rows: nights.map((night) => [
      night.date && date(night.date),
      night.name,
      night.weight / FULL_WEIGHT,
    ]),
    lines: nights.map((night) => {
      const times = night.weight === FULL_WEIGHT ? '' : ` ×${number(night.weight / FULL_WEIGHT)}`;
      return [night.date && date(night.date), night.name].filter(Boolean).join(': ') + times;
    }),
  };
}

function pointsSection({ scheme }: SeasonView, { t, number }: Translator): Section {
  const { scale, attendance, bestNights } = scheme;
  const counted = bestNights
    ? t('seasons.bestCount', { count: bestNights })
    : t('seasons.allCount');
  return {
    title: t('seasons.ofTournament'),
    headings: [t('seasons.export.for'), t('exchange.columns.points')],
    rows: [
      ...scale.map((points, index) => [t('seasons.place', { place: index + 1 }), points]),
      [t('seasons.export.attendance'), attendance],
      [counted, null],
    ],
    lines: [
      t('seasons.key.scale', { scale: scale.map((points) => number(points)).join(' · ') || '0' }),
      t('seasons.key.attendance', { points: number(attendance) }),
      `(${counted})`,
    ],
  };
}
