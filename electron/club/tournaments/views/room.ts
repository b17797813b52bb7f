// Who sits where. The desk, the lists, the slips and the hall all draw this, and add nothing.
import { message, type Message } from '#engine/refusal';
import type { MatchKind } from '#engine/tournament/vocabulary';
import type { EntrantName } from './heading';
import type { MatchView } from './match';

export interface Idle {
  readonly kind: Exclude<MatchKind, 'contest'>;
  readonly entrant: EntrantName;
  /** In a Mitchell: where they sit in the next round. */
  readonly move?: Message | null;
}

/** For the round that is due it is the room as it is now, with the matches of any round. */
export interface Room {
  readonly name: Message;
  /** By table, with no table and nobody twice. A result stays until its table or a side moves on. */
  readonly tables: readonly MatchView[];
  /** Still without a table, in their turn. */
  readonly waiting: readonly MatchView[];
  /** The round's other results. */
  readonly earlier: readonly MatchView[];
  /** Whoever sits the round out, and is not already in a match of the next. */
  readonly idle: readonly Idle[];
}

interface RoundAsDrawn {
  readonly id: number;
  readonly name: Message;
  readonly matches: readonly MatchView[];
  readonly idle: readonly Idle[];
}

/** `live` holds the matches at tables and those that wait for one. */
export function roomOf(round: RoundAsDrawn, live: readonly MatchView[]): Room {
  const tables = live.filter(({ table }) => table !== null);
  const taken = new Set(tables.map(({ table }) => table));
  const busy = new Set(live.flatMap(entrantIds));
  const isLive = new Set(live.map(({ id }) => id));

  const others: MatchView[] = [];
  // Where a table was used twice, the later match keeps it.
  for (const match of round.matches.filter(({ id }) => !isLive.has(id)).reverse()) {
    const hasMovedOn = taken.has(match.table) || entrantIds(match).some((id) => busy.has(id));
    // One that is open and not live is only being corrected.
    if (match.table === null || hasMovedOn || match.status === 'playing') others.unshift(match);
    else tables.push(match);
    taken.add(match.table);
  }
  const waiting = [...live.filter(({ table }) => table === null), ...others.filter(isAhead)];
  return {
    name: nameOf(round, [...tables, ...waiting]),
    tables: tables.sort((a, b) => Number(a.table) - Number(b.table)),
    waiting,
    earlier: others.filter((match) => !isAhead(match)),
    idle: round.idle.filter(({ entrant }) => !busy.has(entrant.id)),
  };
}

function nameOf(round: RoundAsDrawn, shown: readonly MatchView[]): Message {
  return shown.every(({ roundId }) => roundId === round.id) ? round.name : message('hall.tables');
}

function entrantIds({ sides }: MatchView): number[] {
  return sides.flatMap(({ entrants }) => entrants.map(({ id }) => id));
}

function isAhead({ status }: MatchView): boolean {
  return status !== 'finished' && status !== 'forfeited';
}
