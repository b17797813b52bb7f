// Which match is at which table, and which wait in the queue.
import { waitingIn } from './follow-bracket';
import { Movement } from './movement';
import {
  currentRound,
  entrantsOf,
  hasBothSides,
  hasLeft,
  isOpen,
  matchesOf,
  scheduleOf,
} from './progress';
import type { StoredMatch, StoredSide, StoredStage, StoredTournament } from './stored';

export interface SeatingChange {
  readonly match: StoredMatch;
  readonly table: number | null;
}

/** The matches that could be played now, in their turn: those under way first. */
export function playable(tournament: StoredTournament, stage: StoredStage): StoredMatch[] {
  // An earlier Swiss round that is open again is being corrected, not played.
  const candidates =
    scheduleOf(stage) === 'round-by-round' ? currentRound(stage)?.matches : matchesOf(stage);
  const isBygone = bygoneIn(tournament);
  const isHere = (id: number): boolean => tournament.entrants.get(id)?.present ?? false;
  const open = (candidates ?? []).filter(
    (match) => isOpen(match) && hasBothSides(match) && !isBygone(match),
  );
  const waiting = waitingIn(tournament, stage);
  return [
    ...open.filter((match) => match.state !== 'blank' && !waiting.includes(match)),
    ...open.filter((match) => match.state === 'blank' && entrantsOf(match).every(isHere)),
  ];
}

export function seatingChanges(tournament: StoredTournament, stage: StoredStage): SeatingChange[] {
  const tables = seat(tournament, stage, keptTables(tournament, stage));
  const isBygone = bygoneIn(tournament);
  const inPlay = scheduleOf(stage) === 'round-by-round' ? currentRound(stage)?.matches : undefined;
  return (inPlay ?? matchesOf(stage))
    .filter((match) => isOpen(match) && !isBygone(match))
    .map((match) => ({ match, table: tables.get(match) ?? null }))
    .filter(({ match, table }) => match.table !== table);
}

/**
 * An open match is being corrected, and takes no table, if somebody who sat there has since
 * withdrawn or gone over to another team.
 */
export function bygoneIn(tournament: StoredTournament): (match: StoredMatch) => boolean {
  const teamOf = new Map<number, number>();
  for (const { id, people } of tournament.entrants.values()) {
    for (const person of people) teamOf.set(person.id, id);
  }
  const hasChangedSides = (side: StoredSide): boolean =>
    side.players.some(({ id }) => {
      const team = teamOf.get(id);
      return team !== undefined && team !== side.entrantId && team !== side.partnerId;
    });
  return (match) => hasLeft(tournament, entrantsOf(match)) || match.sides.some(hasChangedSides);
}

/** The tables of those who cannot move, are here, and may yet play. */
function keptTables(tournament: StoredTournament, stage: StoredStage): Set<number | null> {
  const playOn =
    scheduleOf(stage) === 'round-by-round'
      ? undefined
      : new Set(matchesOf(stage).filter(isOpen).flatMap(entrantsOf));
  return new Set(
    [...tournament.entrants.values()]
      .filter(({ id, present, withdrawn }) => present && !withdrawn && (playOn?.has(id) ?? true))
      .map(({ fixedTable }) => fixedTable),
  );
}

function seat(
  tournament: StoredTournament,
  stage: StoredStage,
  kept: ReadonlySet<number | null>,
): Map<StoredMatch, number> {
  const queue = playable(tournament, stage);
  const movement = Movement.of(tournament, stage);
  const last = tournament.tableCount ?? Infinity;
  const fixedTableOf = (match: StoredMatch): number | undefined =>
    entrantsOf(match)
      .map((id) => tournament.entrants.get(id)?.fixedTable ?? undefined)
      .find((table) => table !== undefined);
  const reserved = new Set(queue.map(fixedTableOf));
  const spokenFor = new Set([...kept, ...reserved]);
  const seated = new Map<StoredMatch, number>();
  const taken = new Set<number>();
  const engaged = new Set<number>();

  const tryTable = (match: StoredMatch, table: number | undefined): void => {
    if (table === undefined || taken.has(table)) return;
    if (entrantsOf(match).some((id) => engaged.has(id))) return;
    seated.set(match, table);
    taken.add(table);
    for (const id of entrantsOf(match)) engaged.add(id);
  };
  const mayStay = (match: StoredMatch, table: number): boolean =>
    match.state !== 'blank' || (table <= last && table === (fixedTableOf(match) ?? table));
  const firstFree = (avoided: ReadonlySet<unknown>): number | undefined => {
    for (let table = 1; table <= last; table++) {
      if (!taken.has(table) && !avoided.has(table)) return table;
    }
    return undefined;
  };
  // A table that its owner does not need just now is lent only when no other is free. With every
  // table reserved, the evening must still go on.
  const freeTable = (): number | undefined =>
    firstFree(spokenFor) ?? firstFree(reserved) ?? (taken.size === 0 ? 1 : undefined);

  for (const match of queue) {
    if (match.table !== null && mayStay(match, match.table)) tryTable(match, match.table);
  }
  for (const match of movement ? queue.filter((each) => !seated.has(each)) : []) {
    const home = movement?.homeTable(match) ?? Infinity;
    tryTable(
      match,
      fixedTableOf(match) ?? (home <= last && !reserved.has(home) ? home : undefined),
    );
  }
  for (const match of queue.filter((waiting) => !seated.has(waiting))) {
    tryTable(match, fixedTableOf(match) ?? freeTable());
    // Everyone plays their own matches in the order drawn.
    for (const id of entrantsOf(match)) engaged.add(id);
  }
  return seated;
}
