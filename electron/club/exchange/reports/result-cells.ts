// A tournament's matches in the cells that the import reads.
import { entrantName, linedUpOn } from '#club/tournaments/names';
import {
  drawnStages,
  entrantsOfSide,
  matchesOf,
  scheduleOf,
  uncountedIn,
} from '#club/tournaments/progress';
import type {
  StoredEntrant,
  StoredMatch,
  StoredSide,
  StoredStage,
  StoredTournament,
} from '#club/tournaments/stored';
import { columnLetters } from '#engine/exchange/vocabulary';
import { directionOf } from '#engine/games/rules';
import { range } from '#engine/lists';
import { required } from '#engine/refusal';
import { placesOf, soleFirst } from '#engine/sheet/places';
import { formatOf } from '#engine/tournament/formats';
import type { Direction } from '#engine/vocabulary';
import { formatSettings } from '../importing/result-settings';

/** What those cells cannot say of a match. */
export type MatchLoss = 'unfinished' | 'games' | 'both-absent';

/** From `namesakeLabels`. */
export type Labels = ReadonlyMap<number, string>;

export interface ResultCells {
  readonly sides: readonly { readonly name: string; readonly score: number | null }[];
  readonly outcome: 'excused' | 'forfeit' | 'rest' | null;
  /** Only where neither the scores nor the order of the sides tell. */
  readonly winner: string | null;
  readonly group: string | null;
}

export interface ExportedResults {
  /** By match. One that is left out has no row. */
  readonly cells: ReadonlyMap<number, ResultCells>;
  readonly losses: ReadonlySet<MatchLoss>;
  /** How it was run and ranked, for the first row. */
  readonly settings: string | null;
}

export function exportedResults(tournament: StoredTournament, labels: Labels): ExportedResults {
  const cells = new Map<number, ResultCells>();
  const losses = new Set<MatchLoss>();
  const stages = drawnStages(tournament);
  for (const stage of stages) {
    const uncounted = new Set(uncountedIn(stage, tournament.finished));
    for (const match of matchesOf(stage)) {
      if (match.kind === 'rest' && (uncounted.has(match) || !formatOf(stage.format).restsInTurn))
        continue;
      const loss = uncounted.has(match)
        ? 'unfinished'
        : lossOfMatch(match, directionOf(tournament.rules));
      if (loss) losses.add(loss);
      if (!loss || loss === 'games')
        cells.set(match.id, cellsOf(tournament, stage, match, labels, !loss));
    }
  }
  const format = stages[0]?.format;
  const settings = format ? formatSettings({ ranking: tournament.standingsRules, format }) : null;
  return { cells, losses, settings };
}

/** A side, both scores, the other side and the outcome; then each further side with its score. */
export function inColumns(
  { sides, outcome }: ResultCells,
  further: number,
): (string | number | null)[] {
  const [a, b, ...others] = sides;
  const more = range(further).flatMap((at) => [others[at]?.name, others[at]?.score]);
  return [a?.name, a?.score, b?.score, b?.name, outcome, ...more].map((cell) => cell ?? null);
}

/** A file of results holds a table, a bracket, or a table and then a bracket. */
export function hasPlainStages(tournament: StoredTournament): boolean {
  const stages = drawnStages(tournament);
  const isPlainBracket = ({ format, participants }: StoredStage): boolean =>
    ['knockout', 'double-elimination'].includes(format.kind) &&
    participants.every(({ beatenIn }) => !beatenIn);
  const [first, ...later] = stages;
  if (!first || scheduleOf(first) === 'bracket')
    return later.length === 0 && stages.every(isPlainBracket);
  return (
    later.length === 0 ||
    (later.length === 1 && later.every(isPlainBracket) && !formatOf(first.format).restsInTurn)
  );
}

function cellsOf(
  tournament: StoredTournament,
  stage: StoredStage,
  { kind, sides, group }: StoredMatch,
  labels: Labels,
  doScoresTell: boolean,
): ResultCells {
  const nameOf = (side: StoredSide): string =>
    entrantsOfSide(side)
      .flatMap((id) =>
        namesOf(required(tournament.entrants.get(id)), tournament.entrantSize, labels),
      )
      .join(' / ');
  const isForfeit = sides.some((side) => side.forfeited);
  // The side that won a forfeit is written first, unless the order is a bracket's.
  const isTurned = sides[0]?.forfeited && sides.length === 2 && scheduleOf(stage) !== 'bracket';
  const written = isTurned ? sides.toReversed() : sides;
  const won = kind === 'contest' ? soleFirst(written.map(({ place }) => place ?? 0)) : null;
  const hasScores = written.every(({ score }) => score !== null) && (doScoresTell || won === null);
  const isTold = hasScores || won === null || (isForfeit && won === 0);
  return {
    sides: written.map((side) => ({ name: nameOf(side), score: hasScores ? side.score : null })),
    outcome: kind === 'excused' || kind === 'rest' ? kind : isForfeit ? 'forfeit' : null,
    winner: isTold ? null : nameOf(required(written[won])),
    group: group === null ? null : columnLetters(group - 1),
  };
}

/** An entrant is written as its people, since those are what the club remembers; a squad, by its name. */
export function namesOf(entrant: StoredEntrant, size: number, labels: Labels): string[] {
  const names = entrant.people.map(({ id, name }) => labels.get(id) ?? (name || `Anonymous ${id}`));
  return names.length > 0 && names.length <= size ? names : [entrantName(entrant)];
}

function lossOfMatch(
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

/** An entrant is written under one set of names, and these would claim matches that others played. */
export function hasSubstitutes(tournament: StoredTournament): boolean {
  const sides = tournament.stages.flatMap(matchesOf).flatMap((match) => match.sides);
  const idsOf = (people: readonly { id: number }[] = []): string =>
    String(people.map(({ id }) => id).sort());
  return sides.some((side) =>
    linedUpOn(tournament, side).some(
      ({ id, people }) => idsOf(people) !== idsOf(tournament.entrants.get(id)?.people),
    ),
  );
}
