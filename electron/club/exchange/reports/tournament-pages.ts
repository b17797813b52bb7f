// The other tables of a tournament's screen.
import type { Club } from '#club/club';
import { namesakeLabels } from '#club/members/namesakes';
import { listPeople } from '#club/members/people';
import { drawnStages, matchesOf, scheduleOf, uncountedIn } from '#club/tournaments/progress';
import { readTournament, type StoredMatch } from '#club/tournaments/stored';
import { entrantsView } from '#club/tournaments/views/entrants';
import { crossTableView, resultsView, type Meeting } from '#club/tournaments/views/results';
import { formatCell, type DataTable } from '#engine/exchange/vocabulary';
import { directionOf } from '#engine/games/rules';
import { required } from '#engine/refusal';
import { betweenScores } from '#engine/text';
import type { Translator } from '#language/translator';
import { scoreCell } from './report';
import { hasSubstitutes, lossOfMatch, resultCells, type MatchLoss } from './result-cells';
import { groupTitle, resultsTable } from './tournament';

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

/** The results, and beside them the columns that import again, where those would tell the truth. */
export function importableResults(club: Club, tournamentId: number, words: Translator): DataTable {
  const table = resultsTable(club, tournamentId, words);
  const tournament = readTournament(club, tournamentId);
  const [stage, ...later] = drawnStages(tournament);
  if (!stage || later.length > 0 || scheduleOf(stage) === 'bracket') return table;
  if (hasSubstitutes(tournament)) return table;
  const matches = new Map(matchesOf(stage).map((match) => [match.id, match]));
  const uncounted = new Set(uncountedIn(stage, tournament.finished));
  const lossOf = (match: StoredMatch): MatchLoss | undefined =>
    uncounted.has(match) ? 'unfinished' : lossOfMatch(match, directionOf(tournament.rules));
  if (matches.values().some((match) => (lossOf(match) ?? 'unfinished') !== 'unfinished'))
    return table;

  const labels = namesakeLabels(listPeople(club));
  const {
    tournament: { measure },
    rounds,
  } = resultsView(club, { tournamentId });
  const cells = rounds
    .flatMap((round) => round.matches)
    .map(({ id }) => {
      const match = required(matches.get(id));
      if (match.kind === 'rest' || lossOf(match)) return IMPORTED_ROLES.map(() => null);
      const result = resultCells(tournament, match, labels).map((cell) =>
        typeof cell === 'number' ? scoreCell(cell, measure) : cell,
      );
      return [tournament.name, tournament.date, ...result];
    });
  return {
    title: table.title,
    headings: [
      ...table.headings,
      ...IMPORTED_ROLES.map((role) => words.t(`exchange.importable.${role}`)),
    ],
    rows: table.rows.map((row, index) => [...row, ...required(cells[index])]),
  };
}
