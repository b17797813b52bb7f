// A tournament in the format that the import reads.
import type { StoredTournament } from '#club/tournaments/stored';
import type { StandingsView } from '#club/tournaments/views/standings';
import type { DataTable } from '#engine/exchange/vocabulary';
import { measureOf, sideCount } from '#engine/games/rules';
import { isInThirds } from '#engine/vocabulary';
import { translatorFor } from '#language/translator';
import { exportedResults, inColumns } from '../reports/result-cells';
import type { Labels, Loss } from '../reports/result-losses';

export interface ResultsFile extends Pick<DataTable, 'headings' | 'rows'> {
  readonly losses: readonly Loss[];
}

export function resultsFile(
  tournament: StoredTournament,
  standings: StandingsView,
  labels: Labels,
  game: string,
): ResultsFile {
  const { cells, losses } = exportedResults(tournament, standings, labels);
  const further = [...'cde'].slice(0, sideCount(tournament.rules) - 2);
  const unit = isInThirds(measureOf(tournament.rules)) ? '_thirds' : '';
  return {
    headings: [
      ...['tournament', 'date', 'round', 'table'],
      ...['side_a', `score_a${unit}`, `score_b${unit}`, 'side_b', 'outcome'],
      ...further.flatMap((letter) => [`side_${letter}`, `score_${letter}${unit}`]),
      ...['group', 'winner', 'game', 'settings'],
    ],
    rows: [...cells.values()].map((result) => [
      tournament.name,
      tournament.date,
      typeof result.round === 'number' ? result.round : translatorFor('en').say(result.round),
      result.table,
      ...inColumns(result, further.length),
      ...[result.group, result.winner, game, result.notes],
    ]),
    losses,
  };
}
