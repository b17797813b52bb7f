import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
}

/** Fresh seeds are drawn below this. */
export const SEED_LIMIT = 2 ** 31;

/** The generator's first outputs are alike for neighbouring seeds. */
const WARM_UP_STEPS = 8;

/** The same numbers always give the same stream; `salts` tell apart the streams of one seed. */
export function seededRandom(seed: number, ...salts: readonly number[]): Random {
  const generator = xoroshiro128plus([seed, ...salts].reduce(mix, 0));
  for (let step = 0; step < WARM_UP_STEPS; step++) generator.next();
  return {
    below: (bound) => uniformInt(generator, 0, bound - 1),
    fraction: () => uniformFloat64(generator),
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const chosen = random.below(last + 1);
    const moved = result[chosen] as T;
    result[chosen] = result[last] as T;
    result[last] = moved;
  }
  return result;
}

export function pickOne<T>(items: readonly T[], random: Random): T {
  if (items.length === 0) throw new Error('There is nothing to pick from');
  return items[random.below(items.length)] as T;
}

function mix(hash: number, value: number): number {
  const scrambled = Math.imul(hash ^ value, 0x9e3779b1) + 0x7f4a7c15;
  return scrambled ^ (scrambled >>> 15);
}
