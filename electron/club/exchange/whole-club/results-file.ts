// A tournament in the format that the import reads, and what that format cannot say of it.
import { drawnStages, matchesOf, scheduleOf, uncountedIn } from '#club/tournaments/progress';
import type { StoredEntrant, StoredTournament } from '#club/tournaments/stored';
import type { StandingsView } from '#club/tournaments/views/standings';
import type { DataTable, TableCell } from '#engine/exchange/vocabulary';
import { directionOf, measureOf } from '#engine/games/rules';
import { nameKey } from '#engine/text';
import { splitSide } from '#engine/typed-names';
import { isInThirds } from '#engine/vocabulary';
import { isWord, WORDS } from '../reading/words';
import {
  hasSubstitutes,
  lossOfMatch,
  namesOf,
  resultCells,
  type Labels,
  type MatchLoss,
} from '../reports/result-cells';

/** Why importing the file again would give other standings. */
export type Loss =
  | 'stages'
  | MatchLoss
  | 'rulings'
  | 'lots'
  | 'rests'
  | 'idle-entrants'
  | 'substitutes'
  | 'team-names'
  | 'names';

export interface ResultsFile extends Pick<DataTable, 'headings' | 'rows'> {
  readonly losses: readonly Loss[];
}

const NOBODY_KNOWN = { isKnown: () => false, splitsAtHyphen: () => false };

export function resultsFile(
  tournament: StoredTournament,
  standings: StandingsView,
  labels: Labels,
): ResultsFile {
  const losses = new Set([
    ...lossesOfRanking(tournament, standings),
    ...lossesOfNames([...tournament.entrants.values()], labels),
  ]);
  const rows: TableCell[][] = [];
  let earlierRounds = 0;
  for (const stage of drawnStages(tournament)) {
    const { rounds } = stage;
    const uncounted = new Set(uncountedIn(stage, tournament.finished));
    for (const round of rounds) {
      for (const match of round.matches.filter(({ kind }) => kind !== 'rest')) {
        const loss = uncounted.has(match)
          ? 'unfinished'
          : lossOfMatch(match, directionOf(tournament.rules));
        if (loss) losses.add(loss);
        if (loss && loss !== 'games') continue;
        const when = [tournament.name, tournament.date, earlierRounds + round.number, match.table];
        rows.push([...when, ...resultCells(tournament, match, labels)]);
      }
    }
    earlierRounds += rounds.at(-1)?.number ?? 0;
  }

  const unit = isInThirds(measureOf(tournament.rules)) ? '_thirds' : '';
  const sides = ['side_a', `score_a${unit}`, `score_b${unit}`, 'side_b'];
  const headings = ['tournament', 'date', 'round', 'table', ...sides, 'outcome'];
  return { headings, rows, losses: [...losses] };
}

function lossesOfRanking(tournament: StoredTournament, standings: StandingsView): Loss[] {
  const stages = drawnStages(tournament);
  const { points, tiebreaks, unplayedScore } = tournament.standingsRules;
  const countsOpponents = tiebreaks.includes('buchholz') || tiebreaks.includes('sonneborn-berger');
  const lastRound = stages.at(-1)?.rounds.at(-1)?.matches ?? [];
  const matches = stages.flatMap(matchesOf);
  const hasUnplayed = matches.some(
    ({ kind, sides }) => kind === 'bye' || sides.some((side) => side.forfeited),
  );

  const found: Partial<Record<Loss, boolean>> = {
    stages: standings.tables.length > 0 || stages.some((stage) => scheduleOf(stage) === 'bracket'),
    rulings:
      (unplayedScore !== null && hasUnplayed) ||
      (points.loss > 0 && matches.some(({ sides }) => sides.some((side) => side.withdrawn))) ||
      stages.some((stage) => stage.penalties.length > 0) ||
      [...tournament.entrants.values()].some((entrant) => entrant.jointWinner),
    lots: standings.rows.some((row) => row.decidedBy === 'lot'),
    // With no row in the last round, an entrant reads as withdrawn, which these tie-breaks count.
    rests: countsOpponents && lastRound.some(({ kind }) => kind === 'rest'),
    substitutes: hasSubstitutes(tournament),
    'idle-entrants': standings.rows.some((row) => row.played + row.toPlay === 0),
  };
  return Object.entries(found).flatMap(([loss, holds]) => (holds ? (loss as Loss) : []));
}

function lossesOfNames(entrants: readonly StoredEntrant[], labels: Labels): Loss[] {
  const keys = entrants.map((entrant) => String(namesOf(entrant, labels).map(nameKey).sort()));
  const readsOtherwise = (entrant: StoredEntrant): boolean => {
    const names = namesOf(entrant, labels);
    const written = names.join(' / ');
    return (
      splitSide(written, NOBODY_KNOWN).length !== names.length ||
      isWord(written, WORDS.bye) ||
      entrant.people.some(({ name }) => !name)
    );
  };

  const losses: Loss[] = [];
  if (entrants.some(({ name, people }) => name && people.length > 0)) losses.push('team-names');
  if (new Set(keys).size < keys.length || entrants.some(readsOtherwise)) losses.push('names');
  return losses;
}
