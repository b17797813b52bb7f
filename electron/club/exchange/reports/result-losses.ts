// What a file of results cannot say of a tournament. Where there is any, it notes the places too.
import { hasKeptPlaces } from '#club/tournaments/final-order';
import { drawnStages, matchesOf, scheduleOf, uncountedIn } from '#club/tournaments/progress';
import type { StoredMatch, StoredStage, StoredTournament } from '#club/tournaments/stored';
import type { StandingsView } from '#club/tournaments/views/standings';
import { directionOf } from '#engine/games/rules';
import { sum } from '#engine/lists';
import { placesOf, soleFirst } from '#engine/sheet/places';
import { nameKey } from '#engine/text';
import { formatOf } from '#engine/tournament/formats';
import { criteriaOf } from '#engine/tournament/standings-rules';
import { namesOnLine } from '#engine/typed-names';
import type { Direction } from '#engine/vocabulary';
import { isWord, WORDS } from '../reading/words';

type MatchLoss = 'unfinished' | 'games' | 'both-absent';

/** Why importing the file again would give other figures. */
export type Loss = 'stages' | MatchLoss | 'rulings' | 'lots' | 'rests' | 'idle-entrants' | 'names';

/** From `namesakeLabels`. */
export type Labels = ReadonlyMap<number, string>;

export function lossesOf(
  tournament: StoredTournament,
  standings: StandingsView,
  labels: Labels,
): Loss[] {
  const stages = drawnStages(tournament);
  const last = stages.at(-1);
  // A final order has no matches, and goes out as a ranking.
  if (!last) return [];
  const { points, tiebreaks } = tournament.standingsRules;
  const countsOpponents = tiebreaks.includes('buchholz') || tiebreaks.includes('sonneborn-berger');
  const matches = stages.flatMap(matchesOf);
  const lines = [standings, ...standings.tables].flatMap(({ rows }) => rows);
  const uncounted = stages.flatMap((stage) => uncountedIn(stage, tournament.finished));
  const ofMatches = new Set(
    matches.map((match) => lossOfMatch(match, directionOf(tournament.rules))),
  );

  const found: Record<Loss, boolean> = {
    stages: !arePlain(stages) || hasKeptPlaces(tournament),
    rulings:
      (points.loss > 0 && matches.some(({ sides }) => sides.some((side) => side.withdrawn))) ||
      stages.some((stage) => stage.penalties.length > 0) ||
      [...tournament.entrants.values()].some((entrant) => entrant.jointWinner),
    games:
      ofMatches.has('games') ||
      (criteriaOf(tournament.standingsRules).includes('games') &&
        matches.some(({ sides }) => sum(sides.map(({ gamesWon }) => gamesWon)) > 1)),
    lots: lines.some((row) => row.decidedBy === 'lot'),
    // With no row in the last round, an entrant reads as withdrawn, which these tie-breaks count.
    rests:
      countsOpponents &&
      !formatOf(last.format).restsInTurn &&
      (last.rounds.at(-1)?.matches ?? []).some(({ kind }) => kind === 'rest'),
    'idle-entrants': standings.rows.some((row) => row.played + row.toPlay === 0),
    names: areNamesUnclear(tournament, labels),
    unfinished: ofMatches.has('unfinished') || uncounted.some(({ kind }) => kind !== 'rest'),
    'both-absent': ofMatches.has('both-absent'),
  };
  return Object.entries(found).flatMap(([loss, holds]) => (holds ? (loss as Loss) : []));
}

export function lossOfMatch(
  { kind, state, sides }: StoredMatch,
  direction: Direction,
): MatchLoss | undefined {
  if (sides.some((side) => side.entrantId === null)) return 'unfinished';
  if (kind !== 'contest') return sides[0]?.forfeited ? 'unfinished' : undefined;
  const came = sides.filter((side) => !side.forfeited).length;
  if (came < sides.length) return came === 1 ? undefined : 'both-absent';
  if (state !== 'finished') return 'unfinished';

  const places = sides.map(({ place }) => place ?? 0);
  const scores = sides.flatMap(({ score }) => score ?? []);
  if (scores.length < sides.length) return soleFirst(places) === null ? 'unfinished' : undefined;
  return String(placesOf(scores, direction)) === String(places) ? undefined : 'games';
}

export function namesOf(
  { people }: { people: readonly { id: number; name: string }[] },
  labels: Labels,
): string[] {
  return people.map(({ id, name }) => labels.get(id) ?? (name || `Anonymous ${id}`));
}

/** A file of results holds a table, a bracket, or a table and then a bracket. */
function arePlain([first, second, ...more]: readonly StoredStage[]): boolean {
  const isBracket = ({ format, participants }: StoredStage): boolean =>
    (format.kind === 'double-elimination' ||
      (format.kind === 'knockout' && !format.consolation && (format.survivors ?? 1) === 1)) &&
    participants.every(({ beatenIn }) => !beatenIn);
  if (!first || more.length > 0 || first.format.kind === 'mitchell') return false;
  if (formatOf(first.format).eliminates || scheduleOf(first) === 'bracket')
    return !second && isBracket(first);
  return !second || (isBracket(second) && !formatOf(first.format).restsInTurn);
}

function areNamesUnclear({ entrants }: StoredTournament, labels: Labels): boolean {
  const written = [...entrants.values()].map((entrant) =>
    entrant.people.length > 0 ? namesOf(entrant, labels) : [entrant.name ?? ''],
  );
  const keys = new Set(written.map((names) => String(names.map(nameKey).sort())));
  const readsOtherwise = (name: string): boolean =>
    namesOnLine(name, () => false).length !== 1 || isWord(name, WORDS.bye);
  return (
    keys.size < written.length ||
    written.flat().some(readsOtherwise) ||
    [...entrants.values()].some(({ name, people }) =>
      people.length > 0 ? people.some((one) => !one.name) : !name,
    )
  );
}
