// The tournaments that were read last stay in memory, and only what has changed is read again. All
// else keeps its identity, so that what was worked out from it can be kept too: see `oncePer`.
import { setImmediate as breathe } from 'node:timers/promises';
import type { Db } from '#db/connection';
import { TournamentChanges } from '#db/tournament-changes';
import { required } from '#engine/refusal';
import { byRound, joined, readMatches, readOutline, type Outline } from './reading';
import type { StoredMatch, StoredTournament } from './stored';
import { QUERIES } from './stored-queries';

const MOST_KEPT = 12;
/** Past so many changes elsewhere, a tournament is not worth keeping. */
const MOST_STALE = 5000;
/** Each query of a screen reads one in the same turn. */
const MATCHES_A_SLICE = 1000;
/** A query of more tournaments than are kept would otherwise never end. */
const MOST_SLICES = 200;

interface Kept {
  outline: Outline | undefined;
  readonly matches: Map<number | null, readonly StoredMatch[]>;
  readonly roundOf: Map<number, number | null>;
  readonly staleMatchIds: Set<number>;
  readonly unreadMatchIds: number[];
  whole: StoredTournament | undefined;
}

class MoreToRead extends Error {}

let isSlicing = false;

const keepers = new WeakMap<Db, KeptTournaments>();

/** For a club that stays open. It slows a write of very many rows, which the app makes elsewhere. */
export function keepTournaments(db: Db): void {
  keepers.set(db, new KeptTournaments(db));
}

export function keptTournament(db: Db, id: number): StoredTournament | undefined {
  return keepers.get(db)?.read(id);
}

/**
 * For a `query` that changes nothing. Where a large tournament must first be read, it is broken off
 * after each slice, so that the app can answer others, and then begun again.
 */
export function inSlices<T>(query: () => T, slice = 1): T | Promise<T> {
  isSlicing = slice < MOST_SLICES;
  try {
    return query();
  } catch (error) {
    if (!(error instanceof MoreToRead)) throw error;
    return breathe().then(() => inSlices(query, slice + 1));
  } finally {
    isSlicing = false;
  }
}

class KeptTournaments {
  /** The one that was read last is last. */
  private readonly kept = new Map<number, Kept>();
  private readonly changes: TournamentChanges;

  constructor(private readonly db: Db) {
    this.changes = new TournamentChanges(db.$client);
  }

  read(id: number): StoredTournament {
    this.noteChanges();
    const known = this.kept.get(id);
    // It stays out if it is gone, or cannot be read.
    this.kept.delete(id);
    const kept = known ?? this.unread(id);
    const outline = (kept.outline ??= readOutline(this.db, id));
    const slice = kept.unreadMatchIds.splice(0, isSlicing ? MATCHES_A_SLICE : Infinity);
    for (const matchId of slice) kept.staleMatchIds.add(matchId);
    if (kept.staleMatchIds.size > 0) this.readStale(kept, outline);

    this.kept.set(id, kept);
    if (this.kept.size > MOST_KEPT) this.kept.delete(required(this.kept.keys().next().value));
    if (kept.unreadMatchIds.length > 0) throw new MoreToRead();
    return (kept.whole ??= joined(outline, kept.matches));
  }

  private noteChanges(): void {
    const changes = this.changes.take();
    for (const [id, kept] of this.kept) {
      if (changes?.isOutlineChanged) kept.outline = kept.whole = undefined;
      for (const matchId of changes?.matchIds ?? []) kept.staleMatchIds.add(matchId);
      if (!changes || kept.staleMatchIds.size > MOST_STALE) this.kept.delete(id);
    }
  }

  private unread(id: number): Kept {
    return {
      outline: undefined,
      matches: new Map(),
      roundOf: new Map(),
      staleMatchIds: new Set(),
      unreadMatchIds: QUERIES.matchIds(this.db).all(id),
      whole: undefined,
    };
  }

  private readStale(kept: Kept, outline: Outline): void {
    const { matches, roundOf, staleMatchIds: stale } = kept;
    const fresh = byRound(readMatches(this.db, outline, { only: [...stale] }));
    const roundIds = new Set(fresh.keys());
    for (const id of stale) {
      const roundId = roundOf.get(id);
      if (roundId !== undefined) roundIds.add(roundId);
      roundOf.delete(id);
    }
    for (const roundId of roundIds) {
      const same = matches.get(roundId)?.filter(({ id }) => !stale.has(id)) ?? [];
      const changed = fresh.get(roundId) ?? [];
      for (const { id } of changed) roundOf.set(id, roundId);
      matches.set(roundId, [...same, ...changed].sort(inOrderDrawn));
      kept.whole = undefined;
    }
    stale.clear();
  }
}

function inOrderDrawn(a: StoredMatch, b: StoredMatch): number {
  return a.position - b.position || a.id - b.id;
}
