import type { Club } from '../club';
import type { MatchRef } from '../sheets/sheet';
import { recordsOf } from './records';
import { readTable } from './table';

export interface PlayLinks {
  /** The match can be begun or carried on at the card table. */
  readonly canPlay: boolean;
  /** The numbers of the games that can be replayed. */
  readonly replays: readonly number[];
}

export function playLinks(club: Club, { matchId }: MatchRef): PlayLinks {
  const { kind } = readTable(club, matchId).due;
  return {
    canPlay: kind !== 'obstacle' && kind !== 'nothing',
    replays: recordsOf(club, matchId).map(({ number }) => number),
  };
}
