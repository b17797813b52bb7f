// Letting an entrant off a round that is still to come, and taking that back.
import type { Club } from '#club/club';
import { askFirst, note } from '#club/history/notes';
import { range } from '#engine/lists';
import { refuse, required } from '#engine/refusal';
import type { ArrangedRound, StagePlan } from '#engine/tournament/vocabulary';
import { arrangementOf, takesArrangements } from './arranged-rounds';
import { seatTheIdle } from './late-entry';
import { findEntrant, type EntrantRef } from './lookup';
import { entrantName } from './names';
import { planOf } from './plan';
import { currentStage, entrantsOf, isOpen } from './progress';
import { deleteMatches, updateEntrant } from './rows';
import { readTournament, type StoredEntrant, type StoredTournament } from './stored';

export interface OpenRound extends Omit<ArrangedRound, 'kind'> {
  /** Counted through the whole tournament, as its name is. */
  readonly number: number | null;
  readonly kind: ArrangedRound['kind'] | null;
  /** It is being played without them, so the arrangement can only be taken back. */
  readonly paired: boolean;
}

/** The rounds for which something can still be arranged for an entrant, or taken back. */
export function openRounds(club: Club, { entrantId }: EntrantRef): OpenRound[] {
  const { tournament, entrant } = findEntrant(club, entrantId);
  return openRoundsOf(tournament, entrant);
}

export function openRoundsOf(tournament: StoredTournament, entrant: StoredEntrant): OpenRound[] {
  const current = currentStage(tournament);
  const inPlay = current?.rounds.at(-1);
  const isLeftBehind = current && current.number > 1 && !isIn(current.participants, entrant.id);
  // How many rounds a group or a bracket has is known only once it is drawn.
  let before: number | null = 0;
  return (isLeftBehind ? [] : planOf(tournament)).flatMap(({ format }, index) => {
    const stage = index + 1;
    const drawn = tournament.stages[index]?.rounds.length ?? 0;
    const planned = 'rounds' in format && stage >= (current?.number ?? 0) ? format.rounds : drawn;
    const first = before;
    before = before === null || planned === 0 ? null : before + planned;
    if (!takesArrangements(format)) return [];
    return range(planned).flatMap((at) => {
      const round = at + 1;
      const kind = arrangementOf(entrant, stage, round) ?? null;
      const isInPlay = stage === current?.number && round === drawn && inPlay?.matches.some(isOpen);
      if (round <= drawn && !(isInPlay && kind)) return [];
      return {
        stage,
        round,
        number: first === null ? null : first + round,
        kind,
        paired: round <= drawn,
      };
    });
  });
}

function isIn(seats: readonly EntrantRef[], id: number): boolean {
  return seats.some(({ entrantId }) => entrantId === id);
}

/** With no `kind`, they play that round after all. */
export function arrangeRound(
  club: Club,
  input: EntrantRef & Omit<ArrangedRound, 'kind'> & { kind: ArrangedRound['kind'] | null },
): void {
  const { tournament, entrant } = findEntrant(club, input.entrantId);
  const { stage, round, kind } = input;
  const isIt = (each: Omit<ArrangedRound, 'kind'>): boolean =>
    each.stage === stage && each.round === round;
  const open = openRoundsOf(tournament, entrant).find(isIt);
  if (!open || (open.paired && kind)) refuse('formats.cannot-arrange', {}, 'round');

  const others = entrant.arranged?.filter((each) => !isIt(each)) ?? [];
  const arranged = kind ? [...others, { stage, round, kind }] : others;
  const playsIn = ({ format }: StagePlan, index: number): boolean =>
    !('rounds' in format) ||
    arranged.filter((each) => each.stage === index + 1 && each.round <= format.rounds).length <
      format.rounds;
  if (!planOf(tournament).some(playsIn)) {
    refuse('formats.never-plays', { name: entrantName(entrant) }, 'round');
  }
  updateEntrant(club, entrant.id, { arranged: arranged.length > 0 ? arranged : null });
  if (open.paired) playAfterAll(club, tournament, entrant);
  const params = { round: open.number ?? round };
  note(club, `formats.log.${kind ?? 'plays'}`, { entrant: entrant.id }, params);
}

/** They are then as anyone who arrives during a round: at a table if one can be filled. */
function playAfterAll(club: Club, before: StoredTournament, entrant: StoredEntrant): void {
  const { id } = entrant;
  const { matches } = required(currentStage(before)?.rounds.at(-1));
  deleteMatches(
    club,
    matches.filter((match) => match.kind !== 'contest' && entrantsOf(match).includes(id)),
  );
  const tournament = readTournament(club, before.id);
  seatTheIdle(club, tournament, required(currentStage(tournament)));
  const round = required(currentStage(readTournament(club, before.id))?.rounds.at(-1));
  if (!round.matches.flatMap(entrantsOf).includes(id)) {
    askFirst(club, 'formats.no-table-left', { name: entrantName(entrant) });
  }
}
