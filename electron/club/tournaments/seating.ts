// Which match is at which table, and which wait in the queue.
import { concatenated } from '#engine/lists';
import { oncePer } from '#engine/once';
import { waitingIn } from './follow-bracket';
import { Movement } from './movement';
import { entrantsOf, hasBothSides, openAmong, openIn, roundsInPlay, scheduleOf } from './progress';
import type { StoredMatch, StoredRound, StoredSide, StoredStage, StoredTournament } from './stored';

export interface SeatingChange {
  readonly match: StoredMatch;
  readonly table: number | null;
}

type Entrants = StoredTournament['entrants'];

/** The open matches of a round that are being played rather than corrected. */
interface InPlay {
  readonly atTables: readonly StoredMatch[];
  readonly underWay: readonly StoredMatch[];
  /** Not begun, with everybody here. */
  readonly ready: readonly StoredMatch[];
}

/** A result changes one round, and the others need no second look. */
const inPlayAmong = oncePer((entrants: Entrants) => {
  const isBygone = bygoneAmong(entrants);
  const isHere = (id: number | null): boolean => id === null || !!entrants.get(id)?.present;
  const hasCome = (side: StoredSide): boolean => isHere(side.entrantId) && isHere(side.partnerId);
  return oncePer((matches: readonly StoredMatch[]): InPlay => {
    const open = openAmong(matches).filter((match) => !isBygone(match));
    const set = open.filter(hasBothSides);
    return {
      atTables: open.filter(({ table }) => table !== null),
      underWay: set.filter(({ state }) => state !== 'blank'),
      ready: set.filter(({ state, sides }) => state === 'blank' && sides.every(hasCome)),
    };
  });
});

const setOf = oncePer((matches: readonly StoredMatch[]) => new Set(matches));

/** The round's matches that could be begun now. */
export function readyIn(
  { entrants }: StoredTournament,
  stage: StoredStage,
  round: StoredRound,
): ReadonlySet<StoredMatch> {
  return setOf(
    roundsInPlay(stage).includes(round) ? inPlayAmong(entrants)(round.matches).ready : [],
  );
}

function inPlay(
  { entrants }: StoredTournament,
  stage: StoredStage,
  part: keyof InPlay,
): StoredMatch[] {
  const rounds = roundsInPlay(stage);
  return concatenated(rounds.map(({ matches }) => inPlayAmong(entrants)(matches)[part]));
}

/** The matches that could be played now, in their turn: those under way first. */
export function playable(tournament: StoredTournament, stage: StoredStage): StoredMatch[] {
  const waiting = waitingIn(tournament, stage);
  return inPlay(tournament, stage, 'underWay')
    .filter((match) => !waiting.includes(match))
    .concat(inPlay(tournament, stage, 'ready'));
}

export function seatingChanges(tournament: StoredTournament, stage: StoredStage): SeatingChange[] {
  const tables = seat(tournament, stage, keptTables(tournament, stage));
  return [...new Set([...inPlay(tournament, stage, 'atTables'), ...tables.keys()])]
    .map((match) => ({ match, table: tables.get(match) ?? null }))
    .filter(({ match, table }) => match.table !== table);
}

/**
 * An open match is being corrected, and takes no table, if somebody who sat there has since
 * withdrawn or gone over to another team.
 */
function bygoneAmong(entrants: Entrants): (match: StoredMatch) => boolean {
  const teamOf = new Map<number, number>();
  for (const { id, people } of entrants.values()) {
    for (const person of people) teamOf.set(person.id, id);
  }
  const hasLeft = (id: number | null): boolean => id !== null && !!entrants.get(id)?.withdrawn;
  const isBygone = ({ entrantId, partnerId, players }: StoredSide): boolean =>
    hasLeft(entrantId) ||
    hasLeft(partnerId) ||
    players.some(({ id }) => {
      const team = teamOf.get(id);
      return team !== undefined && team !== entrantId && team !== partnerId;
    });
  return ({ sides }) => sides.some(isBygone);
}

/** The matches of the `queue` that wait for no other: everyone plays their own in the order drawn. */
export function nextInTurn(
  { entrants }: StoredTournament,
  queue: readonly StoredMatch[],
  seated: Iterable<StoredMatch>,
): StoredMatch[] {
  const free = new Set(entrants.keys());
  const engage = (match: StoredMatch): boolean => {
    let wereFree = true;
    for (const { entrantId, partnerId } of match.sides) {
      if (entrantId !== null && !free.delete(entrantId)) wereFree = false;
      if (partnerId !== null && !free.delete(partnerId)) wereFree = false;
    }
    return wereFree;
  };
  for (const match of seated) engage(match);
  const next: StoredMatch[] = [];
  for (const match of queue) {
    if (free.size === 0) break;
    if (engage(match)) next.push(match);
  }
  return next;
}

/** The tables of those who cannot move, are here, and may yet play. */
function keptTables(tournament: StoredTournament, stage: StoredStage): Set<number | null> {
  const mayPlay = (id: number): boolean =>
    scheduleOf(stage) === 'round-by-round' || openIn(stage).some((match) => isIn(match, id));
  return new Set(
    [...tournament.entrants.values()]
      .filter(({ fixedTable, present, withdrawn }) => fixedTable !== null && present && !withdrawn)
      .filter(({ id }) => mayPlay(id))
      .map(({ fixedTable }) => fixedTable),
  );
}

function isIn({ sides }: StoredMatch, id: number): boolean {
  return sides.some(({ entrantId, partnerId }) => entrantId === id || partnerId === id);
}

function seat(
  tournament: StoredTournament,
  stage: StoredStage,
  kept: ReadonlySet<number | null>,
): Map<StoredMatch, number> {
  const queue = playable(tournament, stage);
  const movement = Movement.of(tournament, stage);
  const last = tournament.tableCount ?? Infinity;
  const tableOf = (id: number | null): number | undefined =>
    id === null ? undefined : (tournament.entrants.get(id)?.fixedTable ?? undefined);
  const fixedTableOf = ({ sides }: StoredMatch): number | undefined =>
    sides.reduce<number | undefined>(
      (found, side) => found ?? tableOf(side.entrantId) ?? tableOf(side.partnerId),
      undefined,
    );
  const hasFixed = tournament.entrants.values().some(({ fixedTable }) => fixedTable !== null);
  const reserved = new Set(hasFixed ? queue.map(fixedTableOf) : []);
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
  for (const match of nextInTurn(tournament, queue, seated.keys())) {
    tryTable(match, fixedTableOf(match) ?? freeTable());
  }
  return seated;
}
