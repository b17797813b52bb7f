// Whatever is merged as a whole: it comes in if this copy lacks it, and replaces this copy's if
// only the other has changed it.
import { markOf } from '#db/lineage';
import type { Message } from '#engine/refusal';
import { labelOf } from '../history/notes';
import type { Outcome, Sort, Step } from './differences';
import type { Merger } from './merger';
import { pairUp, prevailing, type Head, type Pair, type Touch, type Traces } from './pairing';
import type { Copy, Entries, Entry } from './parting';
import { contentOf, readTree, rowsIn, type Resolver, type Tree } from './trees';

export interface Thing extends Head {
  readonly date?: string | null;
  /** Some of it was played at the card table, of which the log says nothing. */
  readonly isPlayed?: boolean;
  /** Where it is, if that can change without a change to its content. */
  readonly place?: string;
  /** What it is listed under, by table and id, if that is listed too. */
  readonly owners?: readonly (readonly [table: string, id: number])[];
}

export interface Kind<Of extends Thing = Thing> extends Omit<Traces<Of>, 'isRenamed'> {
  readonly sort: Sort;
  /** Things that are written before it may refer to it. */
  readonly isReserved?: boolean;
  /** It goes unlisted where what it belongs to is listed. */
  readonly isImplied?: boolean;
  /** Its keys hold this club's ids, by `resolve`. */
  list(copy: Copy, resolve: Resolver): Of[];
  /** The entries that name it and may have changed it. */
  changes(entries: Entries, thing: Of): readonly Entry[];
  /** Whether an entry that names nothing may have changed it. */
  mayBeChangedBy?(entry: Entry, thing: Of, twin: Of | undefined): boolean;
  /** Whether entries that name something else may have. */
  mayHaveChanged?(entries: Entries, thing: Of, twin: Of | undefined): boolean;
  describe?(copy: Copy, thing: Of): Message[];
  /** Something in the other file needs it. */
  isInUse?(copy: Copy, thing: Of): boolean;
  /** Where both copies have changed it, the parts in which they differ, if it has any. */
  split?(merger: Merger, pair: Pair<Of>, trees: Pair<Tree>): Step[] | undefined;
  beforeWriting?(merger: Merger, thing: Of, twin: Of | undefined): void;
  afterWriting?(merger: Merger, ownId: number): void;
}

const CHANGES_SHOWN = 3;
/** These reach into anything. */
const FAR_REACHING = /^(members\.log\.(merged|made-anonymous)|merging\.)/;

export function stepsFor<Of extends Thing>(merger: Merger, kind: Kind<Of>): () => Step[] {
  const { here, there } = merger;
  const { table, sort } = kind;
  const isRenamed = (entries: Entries, thing: Of): boolean =>
    entries.has(FAR_REACHING) || touchOf(kind, entries, thing) !== 'no';
  const { pairs, gone, fresh } = pairUp(
    merger.parting,
    { ...kind, isRenamed },
    {
      here: kind.list(here, merger.comparing(here)),
      there: kind.list(there, merger.comparing(there)),
    },
  );
  for (const pair of pairs) merger.identify(table, pair.there.id, pair.here.id);
  for (const { there: thing } of gone) merger.identify(table, thing.id, null);

  const adding = (thing: Of, outcome: Outcome): Step => ({
    id: `${table} ${thing.id}`,
    sort,
    outcome,
    name: thing.name,
    date: thing.date,
    here: [],
    there:
      outcome === 'deleted-in-use'
        ? versionOf(kind, there, thing)
        : (kind.describe?.(there, thing) ?? []),
    owners: thing.owners?.map((owner) => owner.join(' ')),
    isImplied: kind.isImplied,
    reserve: kind.isReserved ? () => merger.reserve(table, thing.id) : undefined,
    take() {
      kind.beforeWriting?.(merger, thing, undefined);
      const ownId = merger.add(table, thing.id, thing.name);
      if (ownId) kind.afterWriting?.(merger, ownId);
    },
  });

  // Comparing waits until every kind is paired, since things refer to each other both ways.
  return () => [
    ...fresh.map((thing) => adding(thing, 'new')),
    ...gone.map(({ there: thing, isInDoubt }) => {
      const touch = touchOf(kind, there.news, thing);
      const isUnclear = isInDoubt && (touch === 'maybe' || thing.isPlayed);
      const isInUse = there.news.all.length > 0 && kind.isInUse?.(there, thing);
      return adding(thing, touch === 'yes' || isUnclear || isInUse ? 'deleted-in-use' : 'deleted');
    }),
    ...pairs.flatMap((pair) => compare(merger, kind, pair)),
  ];
}

function compare<Of extends Thing>(merger: Merger, kind: Kind<Of>, pair: Pair<Of>): Step[] {
  const { here, there } = merger;
  const { table, sort } = kind;
  const atLeast = (touch: Touch): Touch =>
    touch === 'no' && pair.isByKey && !kind.isOnlyByKey ? 'maybe' : touch;
  const logged = {
    here: atLeast(touchOf(kind, here.news, pair.here, pair.there)),
    there: atLeast(touchOf(kind, there.news, pair.there, pair.here)),
  };
  if (logged.there === 'no' && !pair.there.isPlayed) return [];

  const read = (): Pair<Tree> => ({
    here: readTree(here.sqlite, table, pair.here.id),
    there: readTree(there.sqlite, table, pair.there.id),
  });
  const trees = read();
  if (
    pair.here.place === pair.there.place &&
    contentOf(trees.here, merger.comparing(here)) ===
      contentOf(trees.there, merger.comparing(there))
  )
    return [];
  const touches = withCardPlay(merger, logged, trees);
  const winner = prevailing(touches.here, touches.there);
  if (winner === 'here') return [];

  const whole: Step = {
    id: `${table} ${pair.there.id}`,
    sort,
    outcome: winner ? 'changed' : 'conflict',
    name: pair.here.name,
    date: pair.here.date,
    here: versionOf(kind, here, pair.here),
    there: versionOf(kind, there, pair.there),
    owners: pair.there.owners?.map((owner) => owner.join(' ')),
    take() {
      kind.beforeWriting?.(merger, pair.there, pair.here);
      merger.replace(read(), { kept: [table], title: pair.there.name });
      kind.afterWriting?.(merger, pair.here.id);
    },
  };
  return (winner ? undefined : kind.split?.(merger, pair, trees)) ?? [whole];
}

function touchOf<Of extends Thing>(kind: Kind<Of>, entries: Entries, thing: Of, twin?: Of): Touch {
  if (kind.changes(entries, thing).length > 0) return 'yes';
  const mayHave = (entry: Entry): boolean =>
    isSweeping(entry) || !!kind.mayBeChangedBy?.(entry, thing, twin);
  return entries.unnamed.some(mayHave) || kind.mayHaveChanged?.(entries, thing, twin)
    ? 'maybe'
    : 'no';
}

/** Entries that name nothing, and of which each sort of thing knows whether it is concerned. */
const UNDERSTOOD = [
  /^exchange\.log\.(members|register|tournaments|friendlies)$/,
  /^(seasons|past)\.log\.honour/,
  /^sheet\.log\.friendly-/,
  /^(club\.log\.details|prizes\.log\.currency|house\.log\.set)$/,
];

/** Whether an entry that names nothing may have changed anything at all, as a merge may. */
export function isSweeping({ key }: Entry): boolean {
  return !UNDERSTOOD.some((pattern) => pattern.test(key));
}

/** A copy has played on if its cards and moves are not the beginning of the other's. */
export function withCardPlay(merger: Merger, logged: Pair<Touch>, trees: Pair<Tree>): Pair<Touch> {
  const movesIn = (tree: Tree): string =>
    rowsIn(tree, 'played_deals')
      .map(({ record }) => `${record}`.replace(/]}$/, ''))
      .join();
  const [ours, theirs] = [movesIn(trees.here), movesIn(trees.there)];
  if (ours === theirs) return logged;
  const isSettled = merger.here.merges.at(-1)?.otherMoves === markOf(merger.there.sqlite).moves;
  return {
    here: theirs.startsWith(ours) ? logged.here : 'yes',
    there: ours.startsWith(theirs) || isSettled ? logged.there : 'yes',
  };
}

function versionOf<Of extends Thing>(kind: Kind<Of>, copy: Copy, thing: Of): Message[] {
  return [...(kind.describe?.(copy, thing) ?? []), ...latest(copy, kind.changes(copy.news, thing))];
}

/** The last few of some changes, as the log words them. */
export function latest({ club }: Copy, changes: readonly Entry[]): Message[] {
  return changes.slice(-CHANGES_SHOWN).map((entry) => labelOf(club, entry));
}
