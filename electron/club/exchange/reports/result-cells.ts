// A tournament's matches in the cells that the import reads.
import { linedUpOn } from '#club/tournaments/names';
import { placesOf as overallPlacesOf } from '#club/tournaments/places';
import {
  drawnStages,
  entrantsOf,
  entrantsOfSide,
  scheduleOf,
  uncountedIn,
} from '#club/tournaments/progress';
import { RoundNames } from '#club/tournaments/round-names';
import type {
  StoredMatch,
  StoredSide,
  StoredStage,
  StoredTournament,
} from '#club/tournaments/stored';
import type { StandingsView } from '#club/tournaments/views/standings';
import { columnLetters } from '#engine/exchange/vocabulary';
import { directionOf } from '#engine/games/rules';
import { range } from '#engine/lists';
import { required, type Message } from '#engine/refusal';
import { soleFirst } from '#engine/sheet/places';
import { formatOf } from '#engine/tournament/formats';
import { formatNotes, type SideNotes } from '../importing/export-notes';
import { lossesOf, lossOfMatch, namesOf, type Labels, type Loss } from './result-losses';

export interface ResultCells {
  readonly round: number | Message;
  readonly table: number | null;
  readonly sides: readonly { readonly name: string; readonly score: number | null }[];
  readonly outcome: 'excused' | 'forfeit' | 'rest' | null;
  /** Only where neither the scores nor the order of the sides tell. */
  readonly winner: string | null;
  readonly group: string | null;
  readonly notes: string | null;
}

export interface ExportedResults {
  /** By match, in the order of play. One that is left out has no row. */
  readonly cells: ReadonlyMap<number, ResultCells>;
  readonly losses: readonly Loss[];
}

interface Writing {
  readonly tournament: StoredTournament;
  readonly labels: Labels;
  /** By entrant. Only where the rows alone might give others. */
  readonly places: ReadonlyMap<number, number> | undefined;
}

export function exportedResults(
  tournament: StoredTournament,
  standings: StandingsView,
  labels: Labels,
): ExportedResults {
  const stages = drawnStages(tournament);
  const losses = lossesOf(tournament, standings, labels);
  const places = overallPlacesOf(tournament).map(({ entrant, place }) => [entrant, place] as const);
  const writing = { tournament, labels, places: losses.length > 0 ? new Map(places) : undefined };
  // A bracket with a match left out could not be put together again.
  const hasGaps = losses.includes('unfinished') || losses.includes('both-absent');
  const isOneRun =
    losses.includes('stages') || (hasGaps && stages.some((one) => scheduleOf(one) === 'bracket'));

  const listed = stages.map((stage) => ({ stage, matches: writtenIn(tournament, stage) }));
  const inRows = new Set(
    listed.flatMap(({ matches }) => matches.flatMap(([, one]) => entrantsOf(one))),
  );
  const others = places.flatMap(([id]) => (inRows.has(id) ? [] : notesOn(writing, [id])));

  const cells = new Map<number, ResultCells>();
  const lastRounds = new Map<number, number>();
  let earlierRounds = 0;
  for (const { stage, matches } of listed) {
    const names = RoundNames.of(stage);
    for (const [number, match] of matches) {
      const own = entrantsOf(match);
      const round = Math.max(
        earlierRounds + number,
        ...own.map((id) => 1 + (lastRounds.get(id) ?? 0)),
      );
      for (const id of own) lastRounds.set(id, round);
      const { sideNotes, ...played } = cellsOf(writing, stage, match);
      const heading = { ranking: tournament.standingsRules, format: stage.format, others };
      cells.set(match.id, {
        ...played,
        round: (!isOneRun && names.ofSlot(match.slot)) || round,
        table: match.table,
        group: isOneRun || match.group === null ? null : columnLetters(match.group - 1),
        notes: formatNotes({
          ...(cells.size === 0 && heading),
          ...(isOneRun && { round }),
          sides: sideNotes,
        }),
      });
    }
    earlierRounds += stage.rounds.at(-1)?.number ?? 0;
  }
  return { cells, losses };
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

function writtenIn(
  tournament: StoredTournament,
  stage: StoredStage,
): [round: number, StoredMatch][] {
  const uncounted = new Set(uncountedIn(stage, tournament.finished));
  const isWritten = (match: StoredMatch): boolean =>
    !uncounted.has(match) &&
    (match.kind !== 'rest' || formatOf(stage.format).restsInTurn === true) &&
    (lossOfMatch(match, directionOf(tournament.rules)) ?? 'games') === 'games';
  return stage.rounds.flatMap(({ number, matches }) =>
    matches.filter(isWritten).map((match): [number, StoredMatch] => [number, match]),
  );
}

function cellsOf(
  writing: Writing,
  stage: StoredStage,
  match: StoredMatch,
): Pick<ResultCells, 'sides' | 'outcome' | 'winner'> & { sideNotes: SideNotes[] } {
  const { kind, sides } = match;
  const isForfeit = sides.some((side) => side.forfeited);
  // The side that won a forfeit is written first, unless the order is a bracket's.
  const isTurned = sides[0]?.forfeited && sides.length === 2 && scheduleOf(stage) !== 'bracket';
  const written = (isTurned ? sides.toReversed() : sides).map((side) => ({
    ...side,
    ...writtenSide(writing, side),
  }));
  const won = kind === 'contest' ? soleFirst(written.map(({ place }) => place ?? 0)) : null;
  const doScoresTell = !lossOfMatch(match, directionOf(writing.tournament.rules));
  const hasScores = written.every(({ score }) => score !== null) && (doScoresTell || won === null);
  const isTold = hasScores || won === null || (isForfeit && won === 0);
  return {
    sides: written.map(({ name, score }) => ({ name, score: hasScores ? score : null })),
    outcome: kind === 'excused' || kind === 'rest' ? kind : isForfeit ? 'forfeit' : null,
    winner: isTold ? null : required(written[won]).name,
    sideNotes: written.map(({ notes }) => notes),
  };
}

/** It is written as those who played, since people are what the club remembers. */
function writtenSide(writing: Writing, side: StoredSide): { name: string; notes: SideNotes } {
  const linedUp = linedUpOn(writing.tournament, side);
  const players = linedUp.flatMap((entrant) => namesOf(entrant, writing.labels));
  const { team, people, places } = notesOn(writing, entrantsOfSide(side));
  const areOthers = people.length === 0 || String(people.toSorted()) !== String(players.toSorted());
  return {
    name: players.join(' / ') || (team ?? people.join(' / ')),
    notes: { team, people: areOthers ? people : undefined, places },
  };
}

function notesOn(
  { tournament, labels, places }: Writing,
  ids: readonly number[],
): SideNotes & { people: string[] } {
  const entrants = ids.map((id) => required(tournament.entrants.get(id)));
  const team = (ids.length === 1 && entrants[0]?.name) || undefined;
  const isTeam = team !== undefined && tournament.stages[0]?.format.kind !== 'drawn-partners';
  // A drawn partner must be somebody, and so must an entrant with no name.
  const people = entrants.flatMap((entrant) =>
    entrant.people.length > 0 || isTeam
      ? namesOf(entrant, labels)
      : `${entrant.name ?? 'Anonymous'} #${entrant.id}`,
  );
  return { team, people, places: places && ids.map((id) => places.get(id) ?? null) };
}
