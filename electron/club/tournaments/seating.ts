// Which match is at which table, and which wait in the queue.
import { currentRound, entrantsOf, hasBothSides, isOpen, matchesOf, scheduleOf } from './progress';
import type { StoredMatch, StoredStage, StoredTournament } from './stored';

export interface SeatingChange {
  readonly match: StoredMatch;
  readonly table: number | null;
}

/** The matches that could be played now, in their turn: those under way first. */
export function playable(tournament: StoredTournament, stage: StoredStage): StoredMatch[] {
  // An earlier Swiss round that is open again is being corrected, not played.
  const candidates =
    scheduleOf(stage) === 'round-by-round' ? currentRound(stage)?.matches : matchesOf(stage);
  const isHere = (id: number): boolean => tournament.entrants.get(id)?.present ?? false;
  const open = (candidates ?? []).filter((match) => isOpen(match) && hasBothSides(match));
  return [
    ...open.filter((match) => match.state !== 'blank'),
    ...open.filter((match) => match.state === 'blank' && entrantsOf(match).every(isHere)),
  ];
}

export function seatingChanges(tournament: StoredTournament, stage: StoredStage): SeatingChange[] {
  const tables = seat(tournament, playable(tournament, stage));
  const inPlay = scheduleOf(stage) === 'round-by-round' ? currentRound(stage)?.matches : undefined;
  return (inPlay ?? matchesOf(stage))
    .filter(isOpen)
    .map((match) => ({ match, table: tables.get(match) ?? null }))
    .filter(({ match, table }) => match.table !== table);
}

function seat(
  tournament: StoredTournament,
  queue: readonly StoredMatch[],
): Map<StoredMatch, number> {
  const last = tournament.tableCount ?? Infinity;
  const fixedTableOf = (match: StoredMatch): number | undefined =>
    entrantsOf(match)
      .map((id) => tournament.entrants.get(id)?.fixedTable ?? undefined)
      .find((table) => table !== undefined);
  const reserved = new Set(queue.map(fixedTableOf));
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
  const freeTable = (): number | undefined => {
    for (let table = 1; table <= last; table++) {
      if (!taken.has(table) && !reserved.has(table)) return table;
    }
    // With every table kept for someone, the evening must still go on.
    return taken.size === 0 ? 1 : undefined;
  };

  for (const match of queue) {
    if (match.table !== null && mayStay(match, match.table)) tryTable(match, match.table);
  }
  for (const match of queue.filter((waiting) => !seated.has(waiting))) {
    tryTable(match, fixedTableOf(match) ?? freeTable());
    // Everyone plays their own matches in the order drawn.
    for (const id of entrantsOf(match)) engaged.add(id);
  }
  return seated;
}
