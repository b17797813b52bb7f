// Where two copies of a club parted, and what each has done since. Their logs tell: they begin
// alike, and each merge notes the entries that it has taken in. No clock is compared with another.
import { hash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { and, eq, gt } from 'drizzle-orm';
import { markOf } from '#db/lineage';
import { changeLog } from '#db/schema/club';
import { mergedChanges, mergedRows, merges } from '#db/schema/merging';
import type { Club } from '../club';

export type Entry = typeof changeLog.$inferSelect;
export type Recorded = Pick<typeof mergedRows.$inferSelect, 'ownId' | 'isDouble'>;
type Merge = typeof merges.$inferSelect;

export const MERGED = 'merging.log.merged';

/** One of the two files. */
export interface Copy {
  readonly club: Club;
  readonly sqlite: Database;
  /** Its entries since the parting, as they were written. */
  readonly written: readonly Entry[];
  /** Those that stand: a step and its undoing cancel. */
  readonly since: Entries;
  /** Those of them that the other file has not taken in. */
  readonly news: Entries;
  /** Its merges from the other file, or from what that grew out of; the earliest first. */
  readonly merges: readonly Merge[];
}

export interface Parting {
  readonly here: Copy;
  readonly there: Copy;
  readonly isSameClub: boolean;
  /** The last entry that both logs have. */
  readonly lastShared: number;
  /** What the other file has done or taken in, and this one has not. */
  readonly unseen: readonly string[];
  /** The other file is an earlier state of one that has been brought in. */
  readonly isOutdated: boolean;
}

/** Entries of a log, found by what they are about. */
export class Entries {
  /** One of each sort that names nothing, such as an import of many tournaments. */
  readonly unnamed: readonly Entry[];
  private readonly bySubject = new Map<string, Entry[]>();
  private readonly keys: readonly string[];

  constructor(readonly all: readonly Entry[]) {
    for (const entry of all) {
      const { subjects, tournamentId } = entry;
      const named = tournamentId ? { ...subjects, tournament: tournamentId } : subjects;
      for (const [subject, id] of Object.entries(named)) {
        const key = `${subject} ${id}`;
        if (!this.bySubject.get(key)?.push(entry)) this.bySubject.set(key, [entry]);
      }
    }
    const unnamed = all.filter(
      ({ subjects, tournamentId }) => !tournamentId && Object.keys(subjects).length === 0,
    );
    const sorts = unnamed.map(
      (entry) => [entry.key + JSON.stringify(entry.params), entry] as const,
    );
    this.unnamed = [...new Map(sorts).values()];
    this.keys = [...new Set(all.map(({ key }) => key))];
  }

  about(subject: string, id: number): readonly Entry[] {
    return this.bySubject.get(`${subject} ${id}`) ?? [];
  }

  has(key: RegExp): boolean {
    return this.keys.some((each) => key.test(each));
  }
}

/** Without its parameters, which an erasure may blank. */
const LINE = `id || ' ' || at || ' ' || action || ' ' || key || ' ' || subjects`;
const STAMP_LENGTH = 16;

export function partingOf(club: Club, other: Club): Parting {
  const isSameClub = markOf(club.db.$client).uid === markOf(other.db.$client).uid;
  const lastShared = isSameClub ? lastSharedEntry(club.db.$client, other.db.$client) : 0;
  const [ours, theirs] = [logOf(club, lastShared), logOf(other, lastShared)];
  const [here, there] = [copyOf(ours, theirs), copyOf(theirs, ours)];

  const stamps = [...theirs.stamps.values(), ...theirs.takenIn.keys()];
  const isAllKnown = theirs.stamps.size > 0 && theirs.stamps.values().every(ours.knows);
  return {
    here,
    there,
    isSameClub,
    lastShared,
    unseen: stamps.filter((stamp) => !ours.knows(stamp)),
    isOutdated: isAllKnown && here.merges.length === 0,
  };
}

/** By the other file's ids, what earlier merges in either direction found its rows to be here. */
export function recordedPairs({ here, there }: Parting, kind: string): Map<number, Recorded> {
  const rowsOf = (copy: Copy, { id }: Merge): (typeof mergedRows.$inferSelect)[] =>
    copy.club.db
      .select()
      .from(mergedRows)
      .where(and(eq(mergedRows.mergeId, id), eq(mergedRows.kind, kind)))
      .all();

  const pairs = new Map<number, Recorded>();
  for (const { otherId, ownId, isDouble } of there.merges.flatMap((merge) =>
    rowsOf(there, merge),
  )) {
    if (ownId !== null && !isDouble) pairs.set(ownId, { ownId: otherId, isDouble });
  }
  for (const { otherId, ownId, isDouble } of here.merges.flatMap((merge) => rowsOf(here, merge))) {
    pairs.set(otherId, { ownId, isDouble });
  }
  return pairs;
}

/** Of the entry with this id, or of the club itself where there is none. */
export function stampOf(sqlite: Database, change: number): string {
  const line = sqlite.prepare<[number], string>(`SELECT ${LINE} FROM change_log WHERE id = ?`);
  return stamped(markOf(sqlite).uid, line.pluck().get(change) ?? '');
}

/** The highest id that the table has ever given. */
export function lastIdOf(sqlite: Database, table: string): number {
  const query = 'SELECT seq FROM sqlite_sequence WHERE name = ?';
  return sqlite.prepare<[string], number>(query).pluck().get(table) ?? 0;
}

interface Log {
  readonly club: Club;
  readonly written: readonly Entry[];
  /** By the id of each entry since the parting. */
  readonly stamps: ReadonlyMap<number, string>;
  /** The stamps of other files' entries, with the merge that took each in. */
  readonly takenIn: ReadonlyMap<string, number>;
  readonly merges: readonly Merge[];
  readonly knows: (stamp: string) => boolean;
}

function logOf(club: Club, lastShared: number): Log {
  const { db } = club;
  const { uid } = markOf(db.$client);
  const lines = db.$client
    .prepare<[number], [number, string]>(`SELECT id, ${LINE} FROM change_log WHERE id > ?`)
    .raw()
    .all(lastShared);
  const stamps = new Map(lines.map(([id, line]) => [id, stamped(uid, line)]));
  const own = new Set(stamps.values());
  const taken = db.select().from(mergedChanges).all();
  const takenIn = new Map(taken.map(({ stamp, mergeId }) => [stamp, mergeId]));
  return {
    club,
    written: db.select().from(changeLog).where(gt(changeLog.id, lastShared)).all(),
    stamps,
    takenIn,
    merges: db.select().from(merges).where(gt(merges.change, lastShared)).all(),
    knows: (stamp) => own.has(stamp) || takenIn.has(stamp),
  };
}

function copyOf(log: Log, other: Log): Copy {
  const { club, written, stamps, takenIn } = log;
  // A merge changes nothing of its own, unless it brought what the other file has never seen.
  const withNews = new Set(
    takenIn.entries().flatMap(([stamp, mergeId]) => (other.knows(stamp) ? [] : [mergeId])),
  );
  const echoes = new Set(log.merges.filter(({ id }) => !withNews.has(id)).map((one) => one.change));
  const own = written.filter(({ id }) => !other.knows(stamps.get(id) ?? ''));
  const isFromOther = ({ otherChange, otherStamp }: Merge): boolean =>
    stampOf(other.club.db.$client, otherChange) === otherStamp;
  return {
    club,
    sqlite: club.db.$client,
    written,
    since: new Entries(standing(written)),
    news: new Entries(standing(own).filter(({ id }) => !echoes.has(id))),
    merges: log.merges.filter(isFromOther),
  };
}

function standing(entries: readonly Entry[]): Entry[] {
  const done: Entry[] = [];
  const undone: Entry[] = [];
  const isStep = (step: Entry | undefined, { key, subjects }: Entry): step is Entry =>
    step?.key === key && JSON.stringify(step.subjects) === JSON.stringify(subjects);

  for (const entry of entries) {
    const [last, lastUndone] = [done.at(-1), undone.at(-1)];
    if (entry.action === 'undone' && isStep(last, entry) && last.action !== 'undone') {
      undone.push(last);
      done.pop();
    } else if (entry.action === 'redone' && isStep(lastUndone, entry)) {
      done.push(lastUndone);
      undone.pop();
    } else {
      done.push(entry);
    }
  }
  return done;
}

function lastSharedEntry(one: Database, other: Database): number {
  const query = `SELECT id, ${LINE} FROM change_log ORDER BY id`;
  const theirs = other.prepare<[number], string>(`SELECT ${LINE} FROM change_log WHERE id = ?`);
  theirs.pluck();
  let last = 0;
  for (const [id, line] of one.prepare<[], [number, string]>(query).raw().iterate()) {
    if (theirs.get(id) !== line) break;
    last = id;
  }
  return last;
}

function stamped(uid: string, line: string): string {
  return hash('sha256', `${uid} ${line}`).slice(0, STAMP_LENGTH);
}
