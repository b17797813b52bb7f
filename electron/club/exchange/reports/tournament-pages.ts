// The other tables of a tournament's screen.
import type { Club } from '#club/club';
import { ownGameNames } from '#club/games/rules';
import { namesakeLabels } from '#club/members/namesakes';
import { listPeople } from '#club/members/people';
import { readTournament } from '#club/tournaments/stored';
import { entrantsView } from '#club/tournaments/views/entrants';
import { crossTableView, type Meeting } from '#club/tournaments/views/cross-table';
import { resultsView } from '#club/tournaments/views/results';
import { standingsView } from '#club/tournaments/views/standings';
import { formatCell, type DataTable } from '#engine/exchange/vocabulary';
import { sideCount } from '#engine/games/rules';
import { required } from '#engine/refusal';
import { betweenScores } from '#engine/text';
import { isOwnGame, kindOf } from '#engine/vocabulary';
import type { Translator } from '#language/translator';
import { scoreCell } from './report';
import { exportedResults, inColumns } from './result-cells';
import { resultsTable } from './tournament';

export function crossTables(club: Club, tournamentId: number, words: Translator): DataTable[] {
  const { t, number } = words;
  const { tournament, tables } = crossTableView(club, { tournamentId });
  const told = ({ scores, outcome }: Meeting): string => {
    if (!scores) return outcome ? t(`exchange.columns.${outcome}`) : '';
    const written = scores.map((score) => formatCell(scoreCell(score, tournament.measure), number));
    return written.join(betweenScores(written, ' – '));
  };

  return tables.map(({ title, rows }) => ({
    title: title ? words.say(title) : t('tournament.tabs.cross-table'),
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
  const labels = namesakeLabels(listPeople(club));
  const tick = (isSo: boolean): string | null => (isSo ? '✓' : null);
  return {
    title: t('tournament.tabs.entrants'),
    headings: (['players', 'team', 'present', 'paid'] as const).map((key) =>
      t(`exchange.columns.${key}`),
    ),
    rows: entrantsView(club, { tournamentId }).entrants.map((entrant) => [
      entrant.people.map(({ id, name }) => labels.get(id) ?? name).join(' / '),
      entrant.teamName,
      tick(entrant.present),
      tick(entrant.paid),
    ]),
  };
}

const IMPORTED_ROLES = [
  'tournament',
  'date',
  'side-a',
  'score-a',
  'score-b',
  'side-b',
  'outcome',
] as const;

const FURTHER_ROLES = ['group', 'winner', 'game', 'settings'] as const;

/** The results, and beside them the columns that import again. */
export function importableResults(club: Club, tournamentId: number, words: Translator): DataTable {
  const { t } = words;
  const table = resultsTable(club, tournamentId, words);
  const tournament = readTournament(club, tournamentId);
  const standings = standingsView(club, { tournamentId });
  const { cells } = exportedResults(tournament, standings, namesakeLabels(listPeople(club)));
  if (cells.size === 0) return table;

  const further = [...'CDE'].slice(0, sideCount(tournament.rules) - 2);
  const headings = [
    ...IMPORTED_ROLES.map((role) => t(`exchange.importable.${role}`)),
    ...further.flatMap((letter) => [
      t('exchange.importable.side', { letter }),
      t('exchange.importable.score', { letter }),
    ]),
    ...FURTHER_ROLES.map((role) => t(`exchange.importable.${role}`)),
  ];
  const kind = kindOf(tournament.rules);
  const game = isOwnGame(kind) ? (ownGameNames(club)[kind] ?? null) : t(`rules.games.${kind}`);
  const view = resultsView(club, { tournamentId });
  const ids = view.rounds.flatMap((round) => round.matches).map(({ id }) => id);
  const added = ids.map((id) => {
    const result = cells.get(id);
    if (!result) return headings.map(() => null);
    const played = inColumns(result, further.length).map((cell) =>
      typeof cell === 'number' ? scoreCell(cell, view.tournament.measure) : cell,
    );
    return [
      tournament.name,
      tournament.date,
      ...played,
      result.group,
      result.winner,
      game,
      result.notes,
    ];
  });
  return {
    title: table.title,
    headings: [...table.headings, ...headings],
    rows: table.rows.map((row, index) => [...row, ...required(added[index])]),
  };
}
