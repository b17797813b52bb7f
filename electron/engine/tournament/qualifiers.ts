import { chunks, tiersBy } from '../lists';
import { required } from '../refusal';
import { groupTables, placesByStandings, tiersAcrossGroups } from './groups';
import { freeWins } from './meetings';
import { entrantsIn, sidesPresent, type EntrantId, type MatchResult } from './results';
import { bracketSize, seedOrder } from './slots';
import { activeEntrants, type Stage } from './stage';

export interface Qualifiers {
  /** The first has seed 1 in the bracket that follows. */
  readonly seeded: readonly EntrantId[];
  /** Level on everything, and not all go through: only their lots have parted them. */
  readonly tiedAtCut: readonly EntrantId[];
  /** Level with a side of another group, so that a lot has decided their seed, or who goes on. */
  readonly tiedAcrossGroups: readonly EntrantId[];
}

export interface Qualifier {
  readonly entrant: EntrantId;
  readonly group: number | null;
}

/** The best `count` who are still there: the group winners, then the runners-up, and so on. */
export function qualifiers(stage: Stage, count: number): Qualifiers {
  const isAbsent = neverCame(stage.matches);
  const eligible = new Set(activeEntrants(stage.entrants).filter((id) => !isAbsent(id)));
  const groups = new Map(stage.entrants.map(({ id, group }) => [id, group ?? null]));
  const bestOf = (entrants: Stage['entrants']): EntrantId[] =>
    placesByStandings(withLot({ ...stage, entrants }))
      .flatMap(({ entrant }) => (eligible.has(entrant) ? entrant : []))
      .slice(0, count);
  const ranked = bestOf(stage.entrants).map((entrant) => ({
    entrant,
    group: groups.get(entrant) ?? null,
  }));

  const through = new Set(ranked.map(({ entrant }) => entrant));
  const thatMatter = (sets: readonly EntrantId[][]): EntrantId[][] =>
    sets
      .map((set) => set.filter((id) => eligible.has(id)))
      .filter((set) => set.length > 1 && set.some((id) => through.has(id)));
  const across = thatMatter(tiersAcrossGroups(withLot(stage)));
  const parted = [...thatMatter(levelInTables(stage)), ...across].filter((set) =>
    set.some((id) => !through.has(id)),
  );
  // A lot drawn against a side that cannot go on still sets a place in the group, and so the cut.
  const extremes = eligible.size < groups.size ? [-1, Number.MAX_SAFE_INTEGER] : [];
  const swayed = extremes.flatMap((lot) => {
    const other = bestOf(
      stage.entrants.map((each) => (eligible.has(each.id) ? each : { ...each, lot })),
    );
    return [...eligible].filter((id) => through.has(id) !== other.includes(id));
  });
  return {
    seeded: seedApart(ranked),
    tiedAtCut: [...new Set([...parted.flat(), ...swayed])],
    tiedAcrossGroups: across.flat(),
  };
}

/** Whether an entrant forfeited every match that it had, or had neither a match nor a bye. */
export function neverCame(matches: readonly MatchResult[]): (entrant: EntrantId) => boolean {
  const contests = matches.filter((match) => match.kind === 'contest');
  const drawn = new Set(entrantsIn(contests.flatMap((match) => match.sides)));
  const came = new Set(entrantsIn(contests.flatMap(sidesPresent)));
  const byesOf = freeWins(matches);
  return (entrant) => !came.has(entrant) && (drawn.has(entrant) || byesOf(entrant) === 0);
}

/** The stage with its tables showing each lot that has a bearing on those who went `through`. */
export function withLotsShown(stage: Stage, through: ReadonlySet<EntrantId>): Stage {
  if (stage.rules.tiebreaks.includes('lot')) return stage;
  const drew = new Set(
    levelInTables(stage).flatMap((set) => (set.some((id) => through.has(id)) ? set : [])),
  );
  const entrants = stage.entrants.map((each) =>
    drew.has(each.id) ? each : { ...each, lot: null },
  );
  return withLot({ ...stage, entrants });
}

function withLot(stage: Stage): Stage {
  return { ...stage, rules: { ...stage.rules, tiebreaks: [...stage.rules.tiebreaks, 'lot'] } };
}

function levelInTables(stage: Stage): EntrantId[][] {
  return groupTables(stage).flatMap(({ rows }) =>
    tiersBy(rows, (row) => -row.rank).map((level) => level.map((row) => row.entrant)),
  );
}

/**
 * Seeds qualifiers, given best first, so that group mates meet as late as possible: each group is
 * shared evenly between the halves, then the quarters, by the swaps that upset the order least.
 */
export function seedApart(ranked: readonly Qualifier[]): EntrantId[] {
  const size = bracketSize(ranked.length);
  const lines = ranked.map((qualifier, index) => ({
    seed: index + 1,
    hasBye: index < size - ranked.length,
    holder: {
      ...qualifier,
      placeInGroup: ranked.slice(0, index).filter(({ group }) => group === qualifier.group).length,
    },
  }));
  type Line = (typeof lines)[number];
  const upset = (a: Line, b: Line): number =>
    Math.abs(a.holder.placeInGroup - b.holder.placeInGroup) * size +
    (a.hasBye === b.hasBye ? 0 : size * size) +
    Math.abs(a.seed - b.seed) -
    Math.min(a.seed, b.seed) / size;

  const share = (left: readonly Line[], right: readonly Line[]): void => {
    for (;;) {
      const excess = new Map<number | null, number>();
      for (const { holder } of left) excess.set(holder.group, (excess.get(holder.group) ?? 0) + 1);
      for (const { holder } of right) excess.set(holder.group, (excess.get(holder.group) ?? 0) - 1);
      const excessOf = (line: Line): number => required(excess.get(line.holder.group));
      const swaps = left.flatMap((a) =>
        right.filter((b) => excessOf(a) - excessOf(b) > 2).map((b) => ({ a, b })),
      );
      if (swaps.length === 0) return;
      const { a, b } = swaps.reduce((x, y) => (upset(y.a, y.b) < upset(x.a, x.b) ? y : x));
      [a.holder, b.holder] = [b.holder, a.holder];
    }
  };

  for (let span = size / 2; span > 1; span /= 2) {
    const parts = chunks(seedOrder(size), span).map((part) =>
      part.flatMap((seed) => lines[seed - 1] ?? []),
    );
    for (const [left = [], right = []] of chunks(parts, 2)) share(left, right);
  }
  return lines.map(({ holder }) => holder.entrant);
}
