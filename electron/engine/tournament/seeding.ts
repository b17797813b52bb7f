import { allPairs, chunks } from '../lists';
import { required } from '../refusal';
import type { EntrantId } from './results';
import { bracketSize, seedOrder } from './slots';

export interface Qualifier {
  readonly entrant: EntrantId;
  readonly group: number | null;
}

/**
 * Seeds qualifiers, given best first, so that group mates meet as late as possible: each group is
 * shared evenly between the halves, then the quarters, by the swaps that upset the order least.
 */
export function seedApart(ranked: readonly Qualifier[], survivors = 1): EntrantId[] {
  const size = bracketSize(ranked.length, survivors);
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

  const partsOf = (span: number): Line[][] =>
    chunks(seedOrder(size), span).map((part) => part.flatMap((seed) => lines[seed - 1] ?? []));
  // A bracket for three survivors is three brackets side by side, and has no halves.
  let widest = 1;
  while (size % (2 * widest) === 0) widest *= 2;
  for (const [left, right] of allPairs(partsOf(widest))) share(left, right);
  for (let span = widest / 2; span > 1; span /= 2) {
    for (const [left = [], right = []] of chunks(partsOf(span), 2)) share(left, right);
  }
  return lines.map(({ holder }) => holder.entrant);
}
