// A match drops out of a bracket when nobody is left to play it, and is back if a forfeit is
// lifted. The length that was chosen for it, or for its round, waits for it meanwhile.
import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { stages } from '#db/schema/tournaments';
import { updateMatch, updateRound } from './rows';
import type { StoredMatch, StoredRound, StoredStage } from './stored';

type Shelved = NonNullable<StoredStage['shelvedLengths']>;

export function storeShelved(club: Club, stage: StoredStage, shelved: Shelved): void {
  const shelvedLengths = shelved.length > 0 ? shelved : null;
  club.db.update(stages).set({ shelvedLengths }).where(eq(stages.id, stage.id)).run();
}

export function shelveLengths(
  club: Club,
  stage: StoredStage,
  going: readonly (StoredMatch | StoredRound)[],
): void {
  const shelved = stage.rounds.flatMap((round) =>
    [round, ...round.matches].flatMap((each) => {
      const slot = 'slot' in each ? each.slot : null;
      const { length } = each;
      return length && going.includes(each) ? { round: round.number, slot, length } : [];
    }),
  );
  if (shelved.length > 0) storeShelved(club, stage, [...(stage.shelvedLengths ?? []), ...shelved]);
}

/** Whether any has come back. */
export function restoreLengths(club: Club, stage: StoredStage): boolean {
  const shelved = stage.shelvedLengths ?? [];
  const waiting = shelved.filter(({ round: number, slot, length }) => {
    const round = stage.rounds.find((each) => each.number === number);
    const match = round?.matches.find((each) => each.slot === slot);
    if (match) updateMatch(club, match.id, { length });
    else if (round && slot === null) updateRound(club, round.id, { length });
    else return true;
    return false;
  });
  if (waiting.length < shelved.length) storeShelved(club, stage, waiting);
  return waiting.length < shelved.length;
}
