// The other tables of a tournament's screen.
import type { Club } from '#club/club';
import { entrantsView } from '#club/tournaments/views/entrants';
import { crossTableView, type Meeting } from '#club/tournaments/views/results';
import { formatCell, type DataTable } from '#engine/exchange/vocabulary';
import { betweenScores } from '#engine/text';
import type { Translator } from '#language/translator';
import { scoreCell } from './report';
import { groupTitle } from './tournament';

export function crossTables(club: Club, tournamentId: number, words: Translator): DataTable[] {
  const { t, number } = words;
  const { tournament, tables } = crossTableView(club, { tournamentId });
  const told = ({ scores, outcome }: Meeting): string => {
    if (!scores) return outcome ? t(`exchange.columns.${outcome}`) : '';
    const written = scores.map((score) => formatCell(scoreCell(score, tournament.measure), number));
    return written.join(betweenScores(written, ' – '));
  };

  return tables.map(({ group, rows }) => ({
    title: group === null ? t('tournament.tabs.cross-table') : groupTitle(group, words),
    headings: [
      ...(['rank', 'name', 'points'] as const).map((key) => t(`exchange.columns.${key}`)),
      ...rows.map(({ entrant }) => entrant.name),
    ],
    rows: rows.map(({ rank, entrant, points, cells }) => [
      rank,
      entrant.name,
      points,
      ...cells.map((meetings) => meetings.map(told).filter(Boolean).join(', ') || null),
    ]),
  }));
}

/** It imports again as the entries of another night. */
export function entrantsTable(club: Club, tournamentId: number, { t }: Translator): DataTable {
  const tick = (isSo: boolean): string | null => (isSo ? '✓' : null);
  return {
    title: t('tournament.tabs.entrants'),
    headings: (['players', 'team', 'present', 'paid'] as const).map((key) =>
      t(`exchange.columns.${key}`),
    ),
    rows: entrantsView(club, { tournamentId }).entrants.map((entrant) => [
      entrant.people.map(({ name }) => name).join(' / '),
      entrant.teamName,
      tick(entrant.present),
      tick(entrant.paid),
    ]),
  };
}
