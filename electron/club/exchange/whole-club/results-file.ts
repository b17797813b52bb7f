// A tournament in the format that the import reads, and what that format cannot say of it.
import { entrantName } from '#club/tournaments/names';
import { drawnStages, uncountedIn, matchesOf, scheduleOf } from '#club/tournaments/progress';
import type { StoredEntrant, StoredMatch, StoredTournament } from '#club/tournaments/stored';
import type { StandingsView } from '#club/tournaments/views/standings';
import type { DataTable, TableCell } from '#engine/exchange/vocabulary';
import { directionOf, measureOf } from '#engine/games/rules';
import { nameKey } from '#engine/text';
import { isInThirds, merit, type Direction } from '#engine/vocabulary';
import { splitSide } from '#engine/typed-names';
import { isWord, WORDS } from '../reading/words';

/** Why importing the file again would give other standings. */
export type Loss =
  | 'stages'
  | 'sides'
  | 'unfinished'
  | 'no-score'
  | 'games'
  | 'both-absent'
  | 'rulings'
  | 'lots'
  | 'rests'
  | 'idle-entrants'
  | 'team-names'
  | 'names';

export interface ResultsFile extends Pick<DataTable, 'headings' | 'rows'> {
  readonly losses: readonly Loss[];
}

const NOBODY_KNOWN = { isKnown: () => false, splitsAtHyphen: () => false };

/** `sharedNames` holds the key of each name that two people in the club have. */
export function resultsFile(
  tournament: StoredTournament,
  standings: StandingsView,
  sharedNames: ReadonlySet<string>,
): ResultsFile {
  const losses = new Set([
    ...lossesOfRanking(tournament, standings),
    ...lossesOfNames([...tournament.entrants.values()], sharedNames),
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
        rows.push([...when, ...resultCells(tournament, match)]);
      }
    }
    earlierRounds += rounds.at(-1)?.number ?? 0;
  }

  const unit = isInThirds(measureOf(tournament.rules)) ? '_thirds' : '';
  const sides = ['side_a', `score_a${unit}`, `score_b${unit}`, 'side_b'];
  const headings = ['tournament', 'date', 'round', 'table', ...sides, 'outcome'];
  return { headings, rows, losses: [...losses] };
}

function resultCells(tournament: StoredTournament, { kind, sides }: StoredMatch): TableCell[] {
  // The side that won a forfeit is written first.
  const [a, b] = sides[0]?.forfeited ? sides.toReversed() : sides;
  const [nameA, nameB] = [a, b].map((side) => {
    const entrant = tournament.entrants.get(side?.entrantId ?? 0);
    return entrant ? namesOf(entrant).join(' / ') : null;
  });
  const outcome = kind === 'excused' ? 'excused' : b?.forfeited ? 'forfeit' : null;
  return [nameA, a?.score, b?.score, nameB, outcome].map((cell) => cell ?? null);
}

/** An entrant is written as its people, since those are what the club remembers. */
function namesOf(entrant: StoredEntrant): string[] {
  const names = entrant.people.map(({ id, name }) => name || `Anonymous ${id}`);
  return names.length > 0 ? names : [entrantName(entrant)];
}

function lossOfMatch({ kind, state, sides }: StoredMatch, direction: Direction): Loss | undefined {
  const [a, b] = sides;
  if (sides.length > 2 || sides.some((side) => side.partnerId !== null)) return 'sides';
  if (sides.some((side) => side.entrantId === null)) return 'unfinished';
  if (kind !== 'contest' || !a || !b) return a?.forfeited ? 'unfinished' : undefined;
  if (a.forfeited && b.forfeited) return 'both-absent';
  if (a.forfeited || b.forfeited) return undefined;
  if (state !== 'finished') return 'unfinished';
  if (a.score === null || b.score === null) return 'no-score';
  const scoresTellTheWinner =
    Math.sign(merit(a.score - b.score, direction)) === Math.sign(Number(b.place) - Number(a.place));
  return scoresTellTheWinner ? undefined : 'games';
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
    'idle-entrants': standings.rows.some((row) => row.played + row.toPlay === 0),
  };
  return Object.entries(found).flatMap(([loss, holds]) => (holds ? (loss as Loss) : []));
}

function lossesOfNames(entrants: readonly StoredEntrant[], shared: ReadonlySet<string>): Loss[] {
  const keys = entrants.map((entrant) => String(namesOf(entrant).map(nameKey).sort()));
  const readsOtherwise = (entrant: StoredEntrant): boolean => {
    const names = namesOf(entrant);
    const written = names.join(' / ');
    return (
      splitSide(written, NOBODY_KNOWN).length !== names.length ||
      isWord(written, WORDS.bye) ||
      entrant.people.some(({ name }) => !name || shared.has(nameKey(name)))
    );
  };

  const losses: Loss[] = [];
  if (entrants.some(({ name, people }) => name && people.length > 0)) losses.push('team-names');
  if (new Set(keys).size < keys.length || entrants.some(readsOtherwise)) losses.push('names');
  return losses;
}
