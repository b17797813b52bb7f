// Who goes on from one stage or knockout round to the next, and whether a correction has changed it.
import { isEntrant, lastSlots, mayComeFrom } from '#engine/tournament/bracket';
import {
  goingOn,
  isFinalTable,
  leftToLot,
  matchesIn,
} from '#engine/tournament/formats/table-knockout';
import { qualifiers, type Qualifiers } from '#engine/tournament/qualifiers';
import { entrantsIn, isFinished, sidesPresent, type MatchResult } from '#engine/tournament/results';
import type { Stage } from '#engine/tournament/stage';
import { asBracket, engineStage, withNobodyWithdrawn } from './engine-input';
import { slotsOf } from './follow-bracket';
import { drawnStages, entrantsOf, scheduleOf, stageAfter } from './progress';
import type { StoredSide, StoredStage, StoredTournament } from './stored';

/** Those who are level on everything else are separated by the lots that they drew on entry. */
export function qualifiedFrom(tournament: StoredTournament, stage: StoredStage): Qualifiers {
  const next = stageAfter(tournament, stage)?.format;
  return qualifiers(engineStage(tournament, stage), stage.qualifiers, next);
}

/** The same for a stage that has been drawn. */
export function qualifiedAgain(
  tournament: StoredTournament,
  stage: StoredStage,
  drawn: ReadonlySet<number>,
): Qualifiers {
  const next = stageAfter(tournament, stage)?.format;
  return qualifiers(asAtTheDraw(tournament, stage, drawn), drawn.size, next);
}

/** Whoever was drawn was there then, and whoever was passed over stays so on coming back. */
function asAtTheDraw(
  tournament: StoredTournament,
  stage: StoredStage,
  drawn: ReadonlySet<number>,
): Stage {
  const input = engineStage(tournament, stage);
  const passedOver = new Set(stage.participants.flatMap((p) => (p.passedOver ? p.entrantId : [])));
  const entrants = input.entrants.map((entrant) => ({
    ...entrant,
    withdrawn: (entrant.withdrawn || passedOver.has(entrant.id)) && !drawn.has(entrant.id),
  }));
  return { ...input, entrants };
}

/** Those of whom only a lot can say whether they are in the next draw. */
export function tiedAtCut(
  tournament: StoredTournament,
  stage: StoredStage,
  opensStage: boolean,
): readonly number[] {
  if (opensStage) return qualifiedFrom(tournament, stage).tiedAtCut;
  const { format } = stage;
  if (format.kind !== 'table-knockout') return [];
  const input = { ...engineStage(tournament, stage), format };
  return leftToLot(input, matchesIn(input, stage.rounds.length));
}

/** In a knockout by tables, the sides of finished tables that have a seat in the round after. */
export function sidesGoingOn(tournament: StoredTournament, stage: StoredStage): Set<StoredSide> {
  const { format } = stage;
  if (format.kind !== 'table-knockout') return new Set();
  const input = { ...engineStage(tournament, stage), format };
  const sure = (number: number): number[] => {
    const round = matchesIn(input, number);
    if (round.some(isFinalTable)) return [];
    // Which of the beaten fill a table is known only once all have finished.
    if (!round.every(isFinished)) return round.flatMap((match) => clearOf(match, format.advance));
    const undecided = leftToLot(input, round);
    return goingOn(input, round).filter((id) => !undecided.includes(id));
  };
  return new Set(
    stage.rounds.flatMap(({ number, matches }) => {
      const ids = new Set(stage.rounds[number]?.matches.flatMap(entrantsOf) ?? sure(number));
      return matches.flatMap(({ sides }) =>
        sides.filter(({ entrantId }) => ids.has(entrantId ?? 0)),
      );
    }),
  );
}

/** Those among the best `count` of a table, with no lot needed. */
function clearOf(match: MatchResult, count: number): number[] {
  const sides = isFinished(match) ? sidesPresent(match) : [];
  const noWorseThan = (place: number | null): number =>
    sides.filter((other) => Number(other.place) <= Number(place)).length;
  return entrantsIn(sides.filter(({ place }) => noWorseThan(place) <= count));
}

/** A correction has changed who should have gone on, or in what order. */
export function haveQualifiersChanged(tournament: StoredTournament): boolean {
  const drawn = drawnStages(tournament);
  return drawn.some((stage, index) => {
    const next = drawn[index + 1];
    if (!next) return haveTablesChanged(tournament, stage);
    const hasChanged = scheduleOf(stage) === 'bracket' ? haveSurvivorsChanged : hasCutChanged;
    return hasChanged(tournament, stage, next);
  });
}

function hasCutChanged(
  tournament: StoredTournament,
  table: StoredStage,
  next: StoredStage,
): boolean {
  if (table.qualifiers === null && scheduleOf(next) !== 'bracket') return false;
  const drawn = new Set(next.participants.map(({ entrantId }) => entrantId));
  const { seeded, seeds } = qualifiedAgain(tournament, table, drawn);
  return (
    seeded.some((id) => !drawn.has(id)) ||
    next.participants.some(
      ({ entrantId, earnedSeed }) => earnedSeed !== null && seeds.get(entrantId) !== earnedSeed,
    )
  );
}

function haveSurvivorsChanged(
  tournament: StoredTournament,
  bracket: StoredStage,
  next: StoredStage,
): boolean {
  const input = withNobodyWithdrawn(engineStage(tournament, bracket));
  const slots = slotsOf(input);
  const last = lastSlots(asBracket(input));
  const drawn = new Set(next.participants.map(({ entrantId }) => entrantId));
  const due = qualifiedAgain(tournament, bracket, drawn).seeded;
  const maySurvive = (id: number): boolean =>
    last.some(({ slot, winner }) =>
      isEntrant(winner) ? winner === id : mayComeFrom({ kind: 'winner', slot }, id, slots),
    );
  return due.some((id) => !drawn.has(id)) || ![...drawn].every(maySurvive);
}

function haveTablesChanged(tournament: StoredTournament, stage: StoredStage): boolean {
  const { format } = stage;
  if (format.kind !== 'table-knockout') return false;
  return stage.rounds.slice(1).some(({ number, matches }) => {
    const drawn = new Set(matches.flatMap(entrantsOf));
    const input = { ...asAtTheDraw(tournament, stage, drawn), format };
    const before = matchesIn(input, number - 1);
    return before.every(isFinished) && goingOn(input, before).some((id) => !drawn.has(id));
  });
}
