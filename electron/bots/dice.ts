import { seededRandom, type Random } from '#engine/random';

/** Xorshift: the engine's generator would cost more than the card that it chooses. */
export class Dice implements Random {
  /** In an array, since a field would box numbers this large. */
  private readonly state = new Int32Array(1);

  constructor(seed: number, ...salts: readonly number[]) {
    this.state[0] = 1 + seededRandom(seed, ...salts).below(2 ** 30 - 1);
  }

  /** Good for bounds of a few dozen. */
  below(bound: number): number {
    return Math.imul(this.next() >>> 12, bound) >>> 20;
  }

  fraction(): number {
    return (this.next() >>> 0) / 2 ** 32;
  }

  private next(): number {
    let state = this.state[0]!;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.state[0] = state;
    return Math.imul(state, 0x9e3779b1);
  }
}
