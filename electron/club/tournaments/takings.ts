// What a tournament takes in: the money in the box, and the fees that are still to come.
import { sum } from '#engine/lists';
import { neverCame } from '#engine/tournament/qualifiers';
import type { Club } from '../club';
import { askFirst, nameLine } from '../history/notes';
import { isComplete, resultsOf } from './engine-input';
import { entrantName } from './names';
import { entryCents, feeOf, paymentsOf } from './payments';
import { currentStage, entrantsOf, isBegun, matchesOf } from './progress';
import type { StoredEntrant, StoredTournament } from './stored';

export interface Account {
  readonly entrant: StoredEntrant;
  readonly paidCents: number;
  /** For playing again after being knocked out. */
  readonly reentryCents: number;
  readonly owingCents: number;
}

export function accountsOf(club: Club, tournament: StoredTournament): Account[] {
  const taken = Map.groupBy(paymentsOf(club, tournament.id), ({ entrantId }) => entrantId);
  const isLiable = liability(tournament);
  return [...tournament.entrants.values()].map((entrant) => {
    const own = taken.get(entrant.id) ?? [];
    const paidCents = entryCents(own);
    const due = isLiable(entrant) ? dueFrom(tournament, entrant) : 0;
    return {
      entrant,
      paidCents,
      reentryCents: sum(own.map(({ cents }) => cents)) - paidCents,
      owingCents: Math.max(0, due - paidCents),
    };
  });
}

/** A fee that is owed counts, so that no prize waits on the desk's ticks. */
export function takingsOf(accounts: readonly Account[]): number {
  return sum(accounts.map((each) => each.paidCents + each.reentryCents + each.owingCents));
}

export function askAboutFeesOwing(club: Club, tournament: StoredTournament): void {
  if (tournament.feeCents === 0) return;
  const lines = accountsOf(club, { ...tournament, finished: true })
    .filter(({ owingCents }) => owingCents > 0)
    .map(({ entrant }) => nameLine(entrantName(entrant)));
  if (lines.length > 0) askFirst(club, 'tournament.fees-owing', { count: lines.length }, lines);
}

/** Someone still waiting for a partner stands for their part of a pair's fee. */
function dueFrom(tournament: StoredTournament, entrant: StoredEntrant): number {
  const { feePerHead, entrantSize } = tournament;
  const fee = feeOf(tournament, entrant);
  if (feePerHead || isComplete(entrant, entrantSize)) return fee;
  return Math.floor((fee * entrant.people.length) / entrantSize);
}

/** Whoever was left out of the draw, or left without playing, owes nothing. */
function liability(tournament: StoredTournament): (entrant: StoredEntrant) => boolean {
  if (!currentStage(tournament)) return ({ withdrawn }) => !withdrawn;
  const { stages, finished } = tournament;
  const drawn = new Set(stages.flatMap((stage) => stage.participants.map((p) => p.entrantId)));
  const isAbsent = neverCame(stages.flatMap((stage) => resultsOf(stage)));
  const begun = new Set(stages.flatMap(matchesOf).filter(isBegun).flatMap(entrantsOf));
  return ({ id, withdrawn }) => {
    if (withdrawn) return begun.has(id) && !isAbsent(id);
    return drawn.has(id) && !(finished && isAbsent(id));
  };
}
