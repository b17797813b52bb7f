import blossom from 'edmonds-blossom-fixed';
import { allPairs, range } from '../lists';
import { required } from '../refusal';

export type Pair<T> = readonly [T, T];
export type Cost<T> = (a: T, b: T) => number;

/** A full matching takes cubic time, so long lists are matched in blocks of about this many. */
export const BLOCK_SIZE = 64;

/** Pairs off an even number of items at the least total cost, keeping to their order. */
export function cheapestPairs<T>(items: readonly T[], cost: Cost<T>): Pair<T>[] {
  const at = (index: number): T => items[index] as T;
  const edges = allPairs(range(items.length)).map(([a, b]): [number, number, number] => [
    a,
    b,
    cost(at(a), at(b)),
  ]);
  const dearest = edges.reduce((most, edge) => Math.max(most, edge[2]), 0);
  for (const edge of edges) edge[2] = dearest + 1 - edge[2];
  const mates = blossom(edges, true);
  return range(items.length)
    .filter((index) => index < required(mates[index]))
    .map((index) => [at(index), at(required(mates[index]))]);
}

/** The same for a list in which each item's good partners are near it. */
export function cheapestPairsInBlocks<T>(items: readonly T[], cost: Cost<T>): Pair<T>[] {
  const count = Math.max(1, Math.round(items.length / BLOCK_SIZE));
  return range(count).flatMap((block) => {
    const end = block === count - 1 ? items.length : (block + 1) * BLOCK_SIZE;
    return cheapestPairs(items.slice(block * BLOCK_SIZE, end), cost);
  });
}
