import { chunks } from '../lists';
import { required } from '../refusal';
import { formatOf } from './formats';
import type { EntrantId } from './results';
import { bracketSize, seedOrder } from './slots';
import { activeEntrants, type Stage } from './stage';

export interface Qualifiers {
  /** The first has seed 1 in the bracket that follows. */
  readonly seeded: readonly EntrantId[];
  /** Level on everything across the last qualifying place: a lot should be drawn among them. */
  readonly tiedAtCut: readonly EntrantId[];
}

export interface Qualifier {
  readonly entrant: EntrantId;
  readonly group: number | null;
}

/** The best `count` who have not withdrawn: the group winners, then the runners-up, and so on. */
export function qualifiers(stage: Stage, count: number): Qualifiers {
  const active = new Set(activeEntrants(stage.entrants));
  const groups = new Map(stage.entrants.map(({ id, group }) => [id, group ?? null]));
  const places = formatOf(stage.format)
    .places(stage)
    .filter(({ entrant }) => active.has(entrant));
  const firstOut = places[count]?.place;
  const tied = places[count - 1]?.place === firstOut ? firstOut : undefined;
  return {
    seeded: seedApart(
      places
        .slice(0, count)
        .map(({ entrant }) => ({ entrant, group: groups.get(entrant) ?? null })),
    ),
    tiedAtCut: places.filter(({ place }) => place === tied).map(({ entrant }) => entrant),
  };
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
