import type { Db } from '#db/connection';
import { dateAt, MINUTE_MS } from '#engine/dates';
import type { History } from './history/history';

/** An open club file, as every use case receives it. */
export interface Club {
  readonly path: string;
  readonly db: Db;
  readonly history: History;
  readonly now: () => Date;
  /** A fresh seed for a shuffle or a draw. */
  readonly newSeed: () => number;
  /** Runs `write` as one transaction, unless it refuses it. Every write goes through here. */
  readonly guardWrite: <T>(write: () => T) => T;
  /** Called after each write, once it is on disk. */
  readonly onChange: (change: ClubChange) => void;
}

/** Enough of a club to read it, and to fill its caches. */
export type ClubData = Pick<Club, 'db'>;

export interface ClubChange {
  /** The write gave a round its last result. */
  readonly endedRound: boolean;
}

/** The local date, as `YYYY-MM-DD`. */
export function today(club: Club): string {
  const now = club.now();
  return dateAt(now.getTime() - now.getTimezoneOffset() * MINUTE_MS);
}
