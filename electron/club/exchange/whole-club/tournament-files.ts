import type { Club } from '#club/club';
import { ownGameNames } from '#club/games/rules';
import { namesakeLabels } from '#club/members/namesakes';
import { listPeople } from '#club/members/people';
import { readTournament, type StoredTournament } from '#club/tournaments/stored';
import { standingsView } from '#club/tournaments/views/standings';
import { nameKey } from '#engine/text';
import { gameIdOf, kindOf } from '#engine/vocabulary';
import type { Loss } from '../reports/result-losses';
import type { ExportFolder } from './export-folder';
import { resultsFile } from './results-file';

const INDEX = [
  'tournament',
  'date',
  'game',
  'points',
  'tiebreaks',
  'results_file',
  'not_expressed',
];
const FIGURES = ['won', 'drawn', 'lost', 'points', 'for', 'against'] as const;
const STANDINGS = ['tournament', 'date', 'measure', 'rank', 'name', ...FIGURES, 'decided_by'];

/** Gives the way to export one tournament, which says what its results file leaves out. */
export function tournamentExporter(
  club: Club,
  folder: ExportFolder,
): (tournamentId: number) => readonly (Loss | 'same-name')[] {
  const addToIndex = folder.beginTable('tournaments.csv', INDEX);
  const addToStandings = folder.beginTable('standings.csv', STANDINGS);
  const labels = namesakeLabels(listPeople(club));
  const gameNames = ownGameNames(club);
  const identities = new Set<string>();

  return (tournamentId) => {
    const tournament = readTournament(club, tournamentId);
    const { name, date } = tournament;
    const view = standingsView(club, { tournamentId });
    addToStandings(
      view.rows.map((row) => [
        ...[name, date, view.tournament.measure, row.rank, row.name],
        ...FIGURES.map((figure) => row[figure]),
        row.decidedBy,
      ]),
    );

    const kind = kindOf(tournament.rules);
    const results = resultsFile(tournament, view, labels, gameNames[kind] ?? kind);
    const identity = `${date} ${nameKey(name)}`;
    const losses = [...results.losses, ...(identities.has(identity) ? ['same-name' as const] : [])];
    identities.add(identity);

    const place = losses.length > 0 ? 'results-approximate' : 'results';
    const file =
      results.rows.length > 0 ? folder.freePath(place, `${date ?? ''} ${name}`, 'csv') : null;
    if (file) folder.writeTable(file, results);
    addToIndex([[name, date, ...importOptionsOf(tournament, gameNames), file, losses.join(',')]]);
    return view.rows.length > 0 ? losses : [];
  };
}

/** The values of `--game`, `--points` and `--tiebreaks`. */
function importOptionsOf(
  { rules, standingsRules }: StoredTournament,
  gameNames: Readonly<Record<string, string>>,
): string[] {
  const { win, draw, loss } = standingsRules.points;
  const game = gameIdOf(rules);
  return [
    gameNames[game] ?? game,
    [win, draw, loss].join(),
    standingsRules.tiebreaks.join() || 'none',
  ];
}
