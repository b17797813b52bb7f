// How far a tournament has come, and what the desk does next.
import { sum } from '#engine/lists';
import { formatOf } from '#engine/tournament/formats';
import { entrantsPerTable } from '#engine/tournament/formats/limits';
import type { Format } from '#engine/tournament/stage';
import { fieldOf } from './engine-input';
import type { MatchRecord, RoundRecord, SideRecord, StageRecord, TournamentRecord } from './record';

export type NextStep =
  | { readonly kind: 'start' | 'finish' | 'done' }
  | { readonly kind: 'pair'; readonly round: number }
  | { readonly kind: 'qualify'; readonly qualifiers: number }
  /** Everything is drawn, and some of it is still to be played. */
  | { readonly kind: 'play' };

export function entrantsOfSide({ entrantId, partnerId }: SideRecord): number[] {
  return [entrantId, partnerId].filter((id) => id !== null);
}

export function entrantsOf(match: MatchRecord): number[] {
  return match.sides.flatMap(entrantsOfSide);
}

export function matchesOf(stage: StageRecord): MatchRecord[] {
  return stage.rounds.flatMap((round) => round.matches);
}

export function isOpen(match: MatchRecord): boolean {
  return match.kind === 'contest' && match.state !== 'finished';
}

export function hasBothSides(match: MatchRecord): boolean {
  return match.sides.every((side) => side.entrantId !== null);
}

/** Somebody has entered something for it. A forfeit that follows from a withdrawal is not that. */
export function isBegun(match: MatchRecord): boolean {
  const isWalkover = match.sides.some((side) => side.withdrawn);
  return match.kind === 'contest' && match.state !== 'blank' && !isWalkover;
}

export function scheduleOf(stage: Pick<StageRecord, 'format'>): Format['schedule'] {
  return formatOf(stage.format).schedule;
}

export function drawnStages(tournament: TournamentRecord): StageRecord[] {
  return tournament.stages.filter((stage) => stage.rounds.length > 0);
}

/** The last that has been drawn; none before the start. */
export function currentStage(tournament: TournamentRecord): StageRecord | undefined {
  return drawnStages(tournament).at(-1);
}

/** The round being played: the last one paired or, where all are drawn, the first not complete. */
export function currentRound(stage: StageRecord): RoundRecord | undefined {
  const first = stage.rounds.find((round) => round.matches.some(isOpen));
  return (scheduleOf(stage) !== 'round-by-round' && first) || stage.rounds.at(-1);
}

/** The date of the evening being played. Leagues and imported tournaments have none. */
export function currentEvening(tournament: TournamentRecord): string | null {
  return tournament.evenings.at(-1)?.date ?? null;
}

export function roundsDrawn(tournament: TournamentRecord): number {
  return sum(tournament.stages.map((stage) => stage.rounds.length));
}

export function openMatches(tournament: TournamentRecord): MatchRecord[] {
  return tournament.stages.flatMap(matchesOf).filter(isOpen);
}

export function nextStep(tournament: TournamentRecord): NextStep {
  const stage = currentStage(tournament);
  if (tournament.finished) return { kind: 'done' };
  if (!stage) return { kind: 'start' };

  const staying = stage.participants.filter(
    ({ entrantId }) => !tournament.entrants.get(entrantId)?.withdrawn,
  ).length;
  if (staying >= entrantsPerTable(fieldOf(tournament))) {
    const round = stage.rounds.length + 1;
    if ('rounds' in stage.format && round <= stage.format.rounds) return { kind: 'pair', round };
    if (stage.qualifiers !== null) {
      return { kind: 'qualify', qualifiers: Math.min(stage.qualifiers, staying) };
    }
  }
  return { kind: openMatches(tournament).length > 0 ? 'play' : 'finish' };
}
