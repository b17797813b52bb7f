// Which row of one copy is which of the other. Ids given before the parting mean the same in both,
// and those given since collide; no file says where the one sort ends, so that is worked out.
import { nameKey } from '#engine/text';
import { subjectNames, type Subjects } from '../history/subjects';
import { NO_NAME } from '../names';
import {
  lastIdOf,
  recordedPairs,
  type Copy,
  type Entries,
  type Entry,
  type Parting,
  type Recorded,
} from './parting';

/** A thing of one file, by as much as it takes to recognise it. */
export interface Head {
  readonly id: number;
  readonly name: string;
  /** Two things that share one of these are the same. The surest comes first; null fits nothing. */
  readonly keys: readonly (string | null)[];
  /** Drawn at random when it was made, and never changed. */
  readonly birthmark?: string | null;
  /** Its file's log shows it being made there since the parting. Two such are two things. */
  readonly isOwn?: boolean;
  /** Each tells namesakes apart, where both have it. */
  readonly badges?: readonly (string | null | undefined)[];
}

/** Whether a copy has changed a thing. An import, for one, does not say what it has changed. */
export type Touch = 'no' | 'maybe' | 'yes';

/** What the log tells of one sort of thing. */
export interface Traces<Thing extends Head> {
  readonly table: string;
  /** What the log calls it, where it names it. */
  readonly subject?: keyof Subjects;
  /** It is nothing but a tie between other things, so its own id tells nothing. */
  readonly isOnlyByKey?: boolean;
  /** The id of the one that an entry has made, if it says so. */
  madeBy?(entry: Entry): number | undefined;
  /** Whether the copy may have made one since the parting without naming it. */
  mayHaveMade(copy: Copy): boolean;
  /** Whether its keys may have changed. */
  isRenamed(entries: Entries, thing: Thing): boolean;
  isDeleted(entries: Entries, thing: Thing): boolean;
  /** For two with one id that may be from before the parting, of which one was renamed. */
  areAlike?(one: Thing, other: Thing): boolean;
}

/** For entries that name a thing as they make it. */
export function subjectOf(
  keys: RegExp,
  subject: keyof Subjects,
): (entry: Entry) => number | undefined {
  return ({ key, subjects }) => (keys.test(key) ? subjects[subject] : undefined);
}

export interface Pair<Thing> {
  readonly here: Thing;
  readonly there: Thing;
  /** They were made apart, so neither is an earlier state of the other. */
  readonly isByKey?: boolean;
}

/** Something of the other file's that this one once had. */
export interface Gone<Thing> {
  readonly there: Thing;
  /** The id that it had here. */
  readonly ownId: number | null;
  /** It may be another thing, which only got the same id. */
  readonly isInDoubt: boolean;
}

export interface Pairing<Thing> {
  readonly pairs: readonly Pair<Thing>[];
  readonly gone: readonly Gone<Thing>[];
  readonly fresh: readonly Thing[];
  /** Whether an id is from before the parting; undefined where that cannot be told. */
  isShared(id: number): boolean | undefined;
}

export function pairUp<Thing extends Head>(
  parting: Parting,
  traces: Traces<Thing>,
  { here, there, sharedUpTo = 0 }: { here: Thing[]; there: Thing[]; sharedUpTo?: number },
): Pairing<Thing> {
  const ours = new Map(here.map((thing) => [thing.id, thing]));
  const twins = there.flatMap((thing) => {
    const twin = ours.get(thing.id);
    return twin ? { here: twin, there: thing } : [];
  });
  const recorded = recordedPairs(parting, traces.table);
  const isShared = sharingOf(parting, traces, { twins, recorded, sharedUpTo });

  const pairs: Pair<Thing>[] = [];
  const gone: Gone<Thing>[] = [];
  const [freeHere, freeThere] = [new Set(here), new Set(there)];
  const join = (pair: Pair<Thing>): void => {
    if (!freeHere.has(pair.here) || !freeThere.delete(pair.there)) return;
    freeHere.delete(pair.here);
    pairs.push(pair);
  };
  const lose = (thing: Thing, ownId: number | null, isInDoubt = false): void => {
    if (freeThere.delete(thing)) gone.push({ there: thing, ownId, isInDoubt });
  };

  const goneAs = new Map<Thing, number | null>();
  for (const thing of there) {
    const { ownId, isDouble } = recorded.get(thing.id) ?? {};
    const twin = ownId && !isDouble ? ours.get(ownId) : undefined;
    if (twin && freeHere.has(twin)) join({ here: twin, there: thing });
    else if (ownId !== undefined) goneAs.set(thing, ownId);
    else if (!ours.has(thing.id) && isShared(thing.id)) goneAs.set(thing, thing.id);
  }
  const unsettled = twins.filter((pair) => !goneAs.has(pair.there));
  for (const pair of unsettled)
    if (isShared(pair.there.id) && !areStrangers(parting, traces, pair)) join(pair);
  // What was deleted and made again under its name is found again here.
  joinByKeys(freeHere, freeThere, join);
  for (const [thing, ownId] of goneAs) lose(thing, ownId);

  for (const pair of unsettled) {
    const isPossible = isShared(pair.there.id) !== false && !areStrangers(parting, traces, pair);
    if (isPossible && traces.areAlike?.(pair.here, pair.there)) join(pair);
  }
  for (const thing of [...freeThere]) {
    if (ours.has(thing.id) || isShared(thing.id) === false) continue;
    if (!traces.isDeleted(parting.here.since, thing)) continue;
    const name = lastNameOf(parting.here, traces.subject, thing.id);
    if (!name || nameKey(name) === nameKey(thing.name)) lose(thing, thing.id, !name);
  }
  return { pairs, gone, fresh: [...freeThere], isShared };
}

interface Evidence<Thing> {
  /** Those that have one id. */
  readonly twins: readonly Pair<Thing>[];
  readonly recorded: ReadonlyMap<number, Recorded>;
  /** An id that is known to be from before the parting. */
  readonly sharedUpTo: number;
}

function sharingOf<Thing extends Head>(
  parting: Parting,
  traces: Traces<Thing>,
  { twins, recorded, sharedUpTo }: Evidence<Thing>,
): Pairing<Thing>['isShared'] {
  const { here, there, isSameClub, lastShared } = parting;
  if (!isSameClub || traces.isOnlyByKey) return () => false;
  const { table, subject, madeBy } = traces;

  const firstApart = [
    ...[here, there].map(({ sqlite }) => lastIdOf(sqlite, table) + 1),
    ...[...here.written, ...there.written].flatMap((entry) =>
      entry.action === 'done' ? (madeBy?.(entry) ?? []) : [],
    ),
    ...twins.filter((pair) => areStrangers(parting, traces, pair)).map((pair) => pair.here.id),
    ...twins.map((pair) => pair.here.id).filter((id) => (recorded.get(id)?.ownId ?? id) !== id),
  ].reduce((least, id) => Math.min(least, id));

  const mentioned = here.sqlite
    .prepare<[string, number], number | null>(
      'SELECT max(subjects ->> ?) FROM change_log WHERE id <= ? AND json_valid(subjects)',
    )
    .pluck()
    .get(subject ?? 'nothing', lastShared);
  const lastAlike = twins.findLast((pair) => pair.here.id < firstApart && areAlike(pair));
  const isAllNamed = !traces.mayHaveMade(there);
  const lastOwn = traces.mayHaveMade(here)
    ? 0
    : twins.findLast((pair) => pair.here.id < firstApart)?.here.id;
  const lastSure = Math.max(mentioned ?? 0, lastAlike?.here.id ?? 0, lastOwn ?? 0, sharedUpTo);
  return (id) => (id >= firstApart ? false : id <= lastSure || isAllNamed || undefined);
}

function areAlike({ here, there }: Pair<Head>): boolean {
  if (here.birthmark || there.birthmark) return here.birthmark === there.birthmark;
  return here.keys.some((key, index) => key !== null && key === there.keys[index]);
}

/** They differ, and neither log says why. */
function areStrangers<Thing extends Head>(
  { here, there }: Parting,
  { isRenamed }: Traces<Thing>,
  pair: Pair<Thing>,
): boolean {
  if (areAlike(pair)) return false;
  if (pair.here.birthmark && pair.there.birthmark) return true;
  return !isRenamed(here.since, pair.here) && !isRenamed(there.since, pair.there);
}

/** Where several share a key, they are paired in the order in which they were made. */
function joinByKeys<Thing extends Head>(
  here: ReadonlySet<Thing>,
  there: ReadonlySet<Thing>,
  join: (pair: Pair<Thing>) => void,
): void {
  const [first] = there;
  first?.keys.forEach((_, index) => {
    const byKey = Map.groupBy(here, ({ keys }) => keys[index]);
    for (const thing of [...there]) {
      const key = thing.keys[index];
      const twin = key
        ? byKey.get(key)?.find((one) => here.has(one) && mayBeOne(one, thing))
        : undefined;
      if (twin) join({ here: twin, there: thing, isByKey: true });
    }
  });
}

function mayBeOne(one: Head, other: Head): boolean {
  const differ = one.badges?.some((badge, at) => badge && (other.badges?.[at] || badge) !== badge);
  return !(one.isOwn && other.isOwn) && !differ;
}

/** What the log remembers a deleted thing to have been called. */
export function lastNameOf(
  { club }: Copy,
  subject: keyof Subjects | undefined,
  id: number,
): string | undefined {
  const name = subject && subjectNames(club, { [subject]: id })[subject];
  return name === NO_NAME ? undefined : name;
}

/** Who has the last word on something in which the copies differ. Undefined: the user. */
export function prevailing(here: Touch, there: Touch): 'here' | 'there' | undefined {
  if (there === 'no') return 'here';
  return here === 'no' ? 'there' : undefined;
}
