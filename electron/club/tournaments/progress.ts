// How far a tournament has come, and what the desk does next.
import { concatenated, sum } from '#engine/lists';
import { oncePer } from '#engine/once';
import { formatOf } from '#engine/tournament/formats';
import { entrantsPerTable } from '#engine/tournament/formats/limits';
import { survivorsOf } from '#engine/tournament/plan';
import { neverCame, qualifiers } from '#engine/tournament/qualifiers';
import { isForLowerPlace } from '#engine/tournament/slots';
import type { Format } from '#engine/tournament/stage';
import { engineStage, fieldOf, resultsOf } from './engine-input';
import type {
  Participant,
  StoredMatch,
  StoredRound,
  StoredSide,
  StoredStage,
  StoredTournament,
} from './stored';

export type NextStep =
  | { readonly kind: 'start' | 'finish' | 'done' }
  | { readonly kind: 'pair'; readonly round: number }
  | { readonly kind: 'qualify'; readonly qualifiers: number }
  /** Everything is drawn, and some of it is still to be played. */
  | { readonly kind: 'play' };

export function entrantsOfSide(side: Pick<StoredSide, 'entrantId' | 'partnerId'>): number[] {
  return [side.entrantId, side.partnerId].filter((id) => id !== null);
}

export function entrantsOf(match: StoredMatch): number[] {
  return match.sides.flatMap(entrantsOfSide);
}

export function hasLeft(tournament: StoredTournament, entrantIds: readonly number[]): boolean {
  return entrantIds.some((id) => tournament.entrants.get(id)?.withdrawn);
}

export function matchesOf(stage: StoredStage): StoredMatch[] {
  return concatenated(stage.rounds.map((round) => round.matches));
}

/** The final, where it shares its round with matches for lower places, or has a length of its own. */
export function finalOf({ matches }: StoredRound): StoredMatch | undefined {
  const [final, ...others] = matches.filter(({ slot }) => !isForLowerPlace(slot));
  if (!final?.slot || others.length > 0) return undefined;
  return matches.length > 1 || final.length ? final : undefined;
}

/** What was handed out in a round in which nothing has been played. */
export function uncountedIn(stage: StoredStage, isOver: boolean): StoredMatch[] {
  const results = resultsOf(stage, isOver);
  return matchesOf(stage).filter((_, index) => results[index]?.uncounted);
}

export function isOpen(match: StoredMatch): boolean {
  return match.kind === 'contest' && match.state !== 'finished';
}

/** Give it a round's own `matches`. */
export const openAmong = oncePer((matches: readonly StoredMatch[]): readonly StoredMatch[] =>
  matches.filter(isOpen),
);

export function openIn(stage: StoredStage): StoredMatch[] {
  return concatenated(stage.rounds.map((round) => openAmong(round.matches)));
}

export function hasBothSides(match: StoredMatch): boolean {
  return match.sides.every((side) => side.entrantId !== null);
}

/** Somebody has entered something for it. A forfeit that follows from a withdrawal is not that. */
export function isBegun(match: StoredMatch): boolean {
  const isWalkover = match.sides.some((side) => side.withdrawn);
  return match.kind === 'contest' && match.state !== 'blank' && !isWalkover;
}

export function scheduleOf(stage: Pick<StoredStage, 'format'>): Format['schedule'] {
  return formatOf(stage.format).schedule;
}

/** An earlier Swiss round that is open again is being corrected, not played. */
export function roundsInPlay(stage: StoredStage): readonly StoredRound[] {
  return scheduleOf(stage) === 'round-by-round' ? stage.rounds.slice(-1) : stage.rounds;
}

export function drawnStages(tournament: StoredTournament): StoredStage[] {
  return tournament.stages.filter((stage) => stage.rounds.length > 0);
}

/** The last that has been drawn; none before the start. */
export function currentStage(tournament: StoredTournament): StoredStage | undefined {
  return drawnStages(tournament).at(-1);
}

export function stageAfter(
  { stages }: StoredTournament,
  stage: StoredStage,
): StoredStage | undefined {
  return stages[stage.number];
}

/** A round's number as it is announced. Outside a bracket it counts on from the stages before. */
export function shownNumber(
  stage: Pick<StoredStage, 'format' | 'roundsBefore'>,
  number: number,
): number {
  return scheduleOf(stage) === 'bracket' ? number : stage.roundsBefore + number;
}

/** The last one paired or, where all are drawn, the first not complete. */
function currentRound(stage: StoredStage): StoredRound | undefined {
  const first = stage.rounds.find((round) => openAmong(round.matches).length > 0);
  return (scheduleOf(stage) !== 'round-by-round' && first) || stage.rounds.at(-1);
}

/** The round that the desk, the paper and the hall show. One match left behind does not hold it. */
export function dueRound(tournament: StoredTournament, today: string): StoredRound | undefined {
  const stage = currentStage(tournament);
  if (!stage) return undefined;
  if (scheduleOf(stage) === 'round-by-round' || tournament.finished) return currentRound(stage);
  const due =
    tournament.kind === 'league'
      ? roundByCalendar(stage, today)
      : stage.rounds.find((round) => openAmong(round.matches).some(({ table }) => table !== null));
  return due ?? currentRound(stage);
}

/** That of today's fixtures, or else of the first since the last day on which any was played. */
function roundByCalendar(stage: StoredStage, today: string): StoredRound | undefined {
  const fixtures = stage.rounds
    .flatMap((round) =>
      round.matches.map((match) => ({ round, match, date: match.date ?? round.date ?? today })),
    )
    .sort(
      (a, b) => a.date.localeCompare(b.date) || Number(!!a.match.date) - Number(!!b.match.date),
    );
  const reached = fixtures.findLast(({ match, date }) => isBegun(match) && date <= today)?.date;
  const open = fixtures.filter(({ match }) => isOpen(match));
  const next =
    open.find(({ date }) => date === today) ?? open.find(({ date }) => date >= (reached ?? ''));
  return next?.round;
}

/** The date of the evening being played. Leagues and imported tournaments have none. */
export function currentEvening(tournament: StoredTournament): string | null {
  return tournament.evenings.at(-1)?.date ?? null;
}

export function roundsDrawn(tournament: StoredTournament): number {
  return sum(tournament.stages.map((stage) => stage.rounds.length));
}

export function openMatches(tournament: StoredTournament): StoredMatch[] {
  return concatenated(tournament.stages.map(openIn));
}

export function nextStep(tournament: StoredTournament): NextStep {
  const stage = currentStage(tournament);
  if (tournament.finished) return { kind: 'done' };
  if (!stage) return { kind: 'start' };

  const staying = stage.participants.filter(
    ({ entrantId }) => !tournament.entrants.get(entrantId)?.withdrawn,
  );
  const needed = entrantsPerTable(fieldOf(tournament));
  if (staying.length >= needed) {
    const round = shownNumber(stage, stage.rounds.length + 1);
    if (hasNextRound(tournament, stage)) return { kind: 'pair', round };
    const count = stageAfter(tournament, stage) ? countGoingOn(tournament, stage, staying) : 0;
    if (count >= needed) return { kind: 'qualify', qualifiers: count };
  }
  return { kind: openMatches(tournament).length > 0 ? 'play' : 'finish' };
}

function hasNextRound(tournament: StoredTournament, stage: StoredStage): boolean {
  if ('rounds' in stage.format) return stage.rounds.length < stage.format.rounds;
  return formatOf(stage.format).hasNextRound?.(engineStage(tournament, stage)) ?? false;
}

function countGoingOn(
  tournament: StoredTournament,
  stage: StoredStage,
  staying: readonly Participant[],
): number {
  if (scheduleOf(stage) === 'bracket') {
    if (matchesOf(stage).some(isOpen)) return survivorsOf(stage.format);
    return qualifiers(engineStage(tournament, stage), null).seeded.length;
  }
  const isAbsent = neverCame(resultsOf(stage));
  const eligible = staying.filter(({ entrantId }) => !isAbsent(entrantId));
  return Math.min(stage.qualifiers ?? Infinity, eligible.length);
}
