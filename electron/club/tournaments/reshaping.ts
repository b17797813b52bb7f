// A bracket that has taken in one more entrant may have a new round, or a match for third place.
import { required } from '#engine/refusal';
import { formatOf } from '#engine/tournament/formats';
import type { Club } from '../club';
import { engineStage, withNobodyWithdrawn } from './engine-input';
import { slotsOf } from './follow-bracket';
import { currentStage, finalOf, isBegun } from './progress';
import { deleteMatches, storeRounds, updateMatch, updateRound } from './rows';
import { readTournament, type StoredStage, type StoredTournament } from './stored';

/** `before` is the stage as it was without the newcomer. */
export function reshapeBracket(club: Club, before: StoredStage): void {
  const read = (): [StoredTournament, StoredStage] => {
    const tournament = readTournament(club, before.tournamentId);
    return [tournament, required(currentStage(tournament))];
  };
  const slots = slotsOf(engineStage(...read()));
  const misplaced = before.rounds.flatMap(({ number, matches }) =>
    matches.filter((match) => !isBegun(match) && slots.get(match.slot)?.round !== number),
  );
  deleteMatches(club, misplaced);

  const [tournament, stage] = read();
  const input = withNobodyWithdrawn(engineStage(tournament, stage));
  storeRounds(club, tournament, stage, formatOf(stage.format).draw(input).rounds);
  if (stage.format.kind === 'knockout') carryLengths(club, before, read()[1]);
}

/** A length was chosen for the final, or the semi-finals, whatever number that round has now. */
function carryLengths(club: Club, before: StoredStage, stage: StoredStage): void {
  const added = stage.rounds.length - before.rounds.length;
  for (const [index, round] of stage.rounds.entries()) {
    const was = before.rounds[index - added];
    const [final, finalWas] = [finalOf(round), was && finalOf(was)];
    const length = final && !finalWas ? null : (was?.length ?? null);
    updateRound(club, round.id, { length });
    if (final) updateMatch(club, final.id, { length: (finalWas ?? was)?.length ?? null });
  }
  const last = before.rounds.at(-1);
  const formerFinal = added > 0 && last ? finalOf(last) : undefined;
  if (formerFinal) updateMatch(club, formerFinal.id, { length: null });
}
