// Byes and excused rounds that are agreed before the round is paired.
import { formatOf } from '#engine/tournament/formats';
import { drawnMatch, type DrawnMatch } from '#engine/tournament/stage';
import type { ArrangedRound, StageFormat } from '#engine/tournament/vocabulary';
import type { StoredEntrant, StoredStage, StoredTournament } from './stored';

/** Elsewhere every match is fixed from the start, or must send somebody on. */
export function takesArrangements(format: StageFormat): boolean {
  const { schedule, eliminates } = formatOf(format);
  return schedule === 'round-by-round' && !eliminates;
}

export function arrangementOf(
  { arranged }: Pick<StoredEntrant, 'arranged'>,
  stage: number,
  round: number,
): ArrangedRound['kind'] | undefined {
  return arranged?.find((each) => each.stage === stage && each.round === round)?.kind;
}

/** By entrant. Whoever has withdrawn since has given theirs up. */
export function arrangedIn(
  tournament: StoredTournament,
  stage: Pick<StoredStage, 'number' | 'format'>,
  round: number,
): Map<number, ArrangedRound['kind']> {
  const entrants = takesArrangements(stage.format) ? [...tournament.entrants.values()] : [];
  return new Map(
    entrants.flatMap((entrant) => {
      const kind = arrangementOf(entrant, stage.number, round);
      return kind && !entrant.withdrawn ? [[entrant.id, kind]] : [];
    }),
  );
}

/** For those among the stage's `seats` who are let off this round. */
export function arrangedMatches(
  tournament: StoredTournament,
  stage: StoredStage,
  round: number,
  seats: readonly { entrantId: number }[],
): DrawnMatch[] {
  const arranged = arrangedIn(tournament, stage, round);
  return seats.flatMap(({ entrantId }) => {
    const kind = arranged.get(entrantId);
    return kind ? drawnMatch(kind, [[entrantId]]) : [];
  });
}
