// A tournament in the format that the import reads, and what that format cannot say of it.
import { drawnStages, matchesOf } from '#club/tournaments/progress';
import { RoundNames } from '#club/tournaments/round-names';
import type { StoredEntrant, StoredTournament } from '#club/tournaments/stored';
import type { StandingsView } from '#club/tournaments/views/standings';
import type { DataTable, TableCell } from '#engine/exchange/vocabulary';
import { measureOf, sideCount } from '#engine/games/rules';
import { sum } from '#engine/lists';
import { required } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { formatOf } from '#engine/tournament/formats';
import { criteriaOf } from '#engine/tournament/standings-rules';
import { splitSide } from '#engine/typed-names';
import { isInThirds } from '#engine/vocabulary';
import { translatorFor } from '#language/translator';
import { isWord, WORDS } from '../reading/words';
import {
  exportedResults,
  hasPlainStages,
  hasSubstitutes,
  inColumns,
  namesOf,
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
  game: string,
): ResultsFile {
  const { cells, losses, settings } = exportedResults(tournament, labels);
  const further = [...'cde'].slice(0, sideCount(tournament.rules) - 2);
  const isPlain = hasPlainStages(tournament);
  const rows: TableCell[][] = [];
  let earlierRounds = 0;
  for (const stage of drawnStages(tournament)) {
    const names = RoundNames.of(stage);
    for (const { number, matches } of stage.rounds) {
      for (const { id, slot, table } of matches) {
        const result = cells.get(id);
        if (!result) continue;
        const named = isPlain && names.ofSlot(slot);
        const round = named ? translatorFor('en').say(named) : earlierRounds + number;
        const rest = [result.group, result.winner, game, rows.length === 0 ? settings : null];
        rows.push([
          tournament.name,
          tournament.date,
          round,
          table,
          ...inColumns(result, further.length),
          ...rest,
        ]);
      }
    }
    earlierRounds += stage.rounds.at(-1)?.number ?? 0;
  }

  const unit = isInThirds(measureOf(tournament.rules)) ? '_thirds' : '';
  const headings = [
    ...['tournament', 'date', 'round', 'table'],
    ...['side_a', `score_a${unit}`, `score_b${unit}`, 'side_b', 'outcome'],
    ...further.flatMap((letter) => [`side_${letter}`, `score_${letter}${unit}`]),
    ...['group', 'winner', 'game', 'settings'],
  ];
  // A final order has no matches, and goes out as a ranking.
  if (drawnStages(tournament).length === 0) return { headings, rows, losses: [] };
  const ofNames = lossesOfNames(tournament, labels);
  return {
    headings,
    rows,
    losses: [...new Set([...lossesOfRanking(tournament, standings), ...ofNames, ...losses])],
  };
}

function lossesOfRanking(tournament: StoredTournament, standings: StandingsView): Loss[] {
  const stages = drawnStages(tournament);
  const { points, tiebreaks } = tournament.standingsRules;
  const countsOpponents = tiebreaks.includes('buchholz') || tiebreaks.includes('sonneborn-berger');
  const lastRound = stages.at(-1)?.rounds.at(-1)?.matches ?? [];
  const matches = stages.flatMap(matchesOf);
  const lines = [standings, ...standings.tables].flatMap(({ rows }) => rows);

  const found: Partial<Record<Loss, boolean>> = {
    stages: !hasPlainStages(tournament),
    rulings:
      (points.loss > 0 && matches.some(({ sides }) => sides.some((side) => side.withdrawn))) ||
      stages.some((stage) => stage.penalties.length > 0) ||
      [...tournament.entrants.values()].some((entrant) => entrant.jointWinner),
    games:
      criteriaOf(tournament.standingsRules).includes('games') &&
      matches.some(({ sides }) => sum(sides.map(({ gamesWon }) => gamesWon)) > 1),
    lots: lines.some((row) => row.decidedBy === 'lot'),
    // With no row in the last round, an entrant reads as withdrawn, which these tie-breaks count.
    rests:
      countsOpponents &&
      !formatOf(required(stages.at(-1)).format).restsInTurn &&
      lastRound.some(({ kind }) => kind === 'rest'),
    substitutes: hasSubstitutes(tournament),
    'idle-entrants': standings.rows.some((row) => row.played + row.toPlay === 0),
  };
  return Object.entries(found).flatMap(([loss, holds]) => (holds ? (loss as Loss) : []));
}

function lossesOfNames(tournament: StoredTournament, labels: Labels): Loss[] {
  const entrants = [...tournament.entrants.values()];
  const keys = entrants.map((entrant) =>
    String(namesOf(entrant, tournament.entrantSize, labels).map(nameKey).sort()),
  );
  const readsOtherwise = (entrant: StoredEntrant): boolean => {
    const names = namesOf(entrant, tournament.entrantSize, labels);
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
