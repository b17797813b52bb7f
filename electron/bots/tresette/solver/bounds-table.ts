const STRIDE = 6;
const GENERATION_SHIFT = 20;
const LAST_GENERATION = 1023;
const UNBOUNDED = 63;

/**
 * What is known of positions at the start of a trick. Keys hold relative ranks and are stored
 * whole, so a hit is never wrong. An entry is five words of key, and then
 * generation · best lead · upper bound · lower bound.
 */
export class BoundsTable {
  private readonly entries: Int32Array;
  private generation = 1;

  constructor(private readonly bits: number) {
    this.entries = new Int32Array(STRIDE << bits);
  }

  clear(): void {
    if (++this.generation <= LAST_GENERATION) return;
    this.entries.fill(0);
    this.generation = 1;
  }

  /** Where the position belongs. */
  locate(owners: Int32Array, rest: number): number {
    let hash = rest;
    for (let suit = 0; suit < 4; suit++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ owners[suit]!, 0x9e3779b1);
    }
    return (hash >>> (32 - this.bits)) * STRIDE;
  }

  read(at: number, owners: Int32Array, rest: number): number {
    const { entries } = this;
    const found =
      entries[at + 4] === rest &&
      entries[at] === owners[0] &&
      entries[at + 1] === owners[1] &&
      entries[at + 2] === owners[2] &&
      entries[at + 3] === owners[3] &&
      entries[at + 5]! >> GENERATION_SHIFT === this.generation;
    return found ? entries[at + 5]! : knowledge(0, UNBOUNDED, 0);
  }

  write(at: number, owners: Int32Array, rest: number, known: number): void {
    const { entries } = this;
    for (let suit = 0; suit < 4; suit++) entries[at + suit] = owners[suit]!;
    entries[at + 4] = rest;
    entries[at + 5] = known | (this.generation << GENERATION_SHIFT);
  }
}

/** `lead` is sixteen times a suit plus a place in it counted from 1, or 0 for none. */
export function knowledge(lower: number, upper: number, lead: number): number {
  return lower | (upper << 6) | (lead << 12);
}

export const lowerOf = (known: number): number => known & 63;
export const upperOf = (known: number): number => (known >> 6) & 63;
export const leadOf = (known: number): number => (known >> 12) & 63;
