export function range(length: number): number[] {
  // Array.from takes ten times as long, which a large import feels.
  const indices = [];
  for (let index = 0; index + 1 <= length; index++) indices.push(index);
  return indices;
}

export function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** `flat` takes twenty times as long. */
export function concatenated<T>(lists: readonly (readonly T[])[]): T[] {
  return ([] as T[]).concat(...lists);
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return range(Math.ceil(items.length / size)).map((index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export function allPairs<T>(items: readonly T[]): [T, T][] {
  return items.flatMap((first, index) =>
    items.slice(index + 1).map((second): [T, T] => [first, second]),
  );
}

/** Sets of equal value, the highest first, each in the order given. */
export function tiersBy<T>(items: readonly T[], valueOf: (item: T) => number): T[][] {
  return [...Map.groupBy(items, valueOf)].sort(([a], [b]) => b - a).map(([, tier]) => tier);
}

/** Those in one tier share a rank: 1, 1, 1, 4. */
export function withRanks<T>(tiers: readonly (readonly T[])[]): { item: T; rank: number }[] {
  const ranked: { item: T; rank: number }[] = [];
  for (const tier of tiers) {
    const rank = ranked.length + 1;
    for (const item of tier) ranked.push({ item, rank });
  }
  return ranked;
}
