import type { MatchView } from '#club/tournaments/views/match';
import type { RoundView } from '#club/tournaments/views/round';
import { isOver } from '../wording';

export interface Area {
  readonly name: 'room' | 'waiting' | 'earlier';
  readonly matches: readonly MatchView[];
}

/**
 * The round being played is laid out like the hall, so that each table keeps its place on the
 * screen: first what is at each table now, then who waits, then what was played there before.
 */
export function arrange(round: RoundView, isCurrent: boolean): Area[] {
  const hadTable = round.matches.filter(({ table }) => table !== null);
  const latest = new Map([...hadTable, ...round.atTables].map((match) => [match.table, match]));
  const room = isCurrent ? [...latest.values()] : hadTable;
  const others = round.matches.filter(({ id }) => !room.some((match) => match.id === id));
  const areas: Area[] = [
    { name: 'room', matches: inTableOrder(room) },
    { name: 'waiting', matches: others.filter((match) => !isOver(match)) },
    { name: 'earlier', matches: others.filter(isOver) },
  ];
  return areas.filter(({ matches }) => matches.length > 0);
}

/** Whoever sat this round out may already be in a match of the next. */
export function stillIdle(round: RoundView, live: readonly MatchView[]): RoundView['idle'] {
  const entrants = live.flatMap(({ sides }) => sides).flatMap((side) => side.entrants);
  const busy = new Set(entrants.map(({ id }) => id));
  return round.idle.filter(({ entrant }) => !busy.has(entrant.id));
}

/** Those without a table come last, in the order drawn. */
export function inTableOrder(matches: readonly MatchView[]): MatchView[] {
  const last = Number.MAX_SAFE_INTEGER;
  return matches.toSorted((a, b) => (a.table ?? last) - (b.table ?? last));
}
