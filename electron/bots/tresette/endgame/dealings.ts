import type { Random } from '#engine/random';

/** For each hidden card, who holds it. */
export type Guess = Uint8Array;

/** The ways to deal hidden cards that fit hand sizes and shown voids. */
export class Dealings {
  /** The room left with each holder is one number, with a digit for each. */
  private readonly digits: number[] = [];
  private readonly allRoom: number;
  /** By room left: the ways to deal the cards left, once counted. */
  private readonly ways: Float64Array;
  private readonly room: number[];

  /** `allowed` has, for each card, a bit for each holder that may have it. */
  constructor(
    private readonly allowed: readonly number[],
    room: readonly number[],
  ) {
    let size = 1;
    for (const cards of room) {
      this.digits.push(size);
      size *= cards + 1;
    }
    this.allRoom = size - 1;
    this.room = [...room];
    this.ways = new Float64Array(size).fill(-1);
    this.ways[0] = 1;
    this.count(0, this.allRoom);
  }

  /** How many deals fit. */
  get size(): number {
    return this.ways[this.allRoom]!;
  }

  allows(card: number, holder: number): boolean {
    return ((this.allowed[card]! >> holder) & 1) === 1;
  }

  /** Any one of them, all being as likely. */
  deal(random: Random): Guess {
    return this.walk(0, random);
  }

  /** The deal with this number, from 0 to `size`. */
  nth(index: number): Guess {
    return this.walk(index, null);
  }

  /** Each card goes to the holder in whose share of the ways a number falls: `index`, or a fresh draw. */
  private walk(index: number, random: Random | null): Guess {
    const { ways, digits } = this;
    const room = [...this.room];
    const guess = new Uint8Array(this.allowed.length);
    for (let card = 0, left = this.allRoom, rest = index; card < guess.length; card++) {
      if (random) rest = random.fraction() * ways[left]!;
      for (let holder = 0; holder < room.length; holder++) {
        if (room[holder] === 0 || !this.allows(card, holder)) continue;
        const share = ways[left - digits[holder]!]!;
        if (share > 0) guess[card] = holder;
        if (rest < share) break;
        rest -= share;
      }
      room[guess[card]!]!--;
      left -= digits[guess[card]!]!;
    }
    return guess;
  }

  private count(card: number, left: number): number {
    const { room, ways } = this;
    if (ways[left]! >= 0) return ways[left]!;
    let total = 0;
    for (let holder = 0; holder < room.length; holder++) {
      if (room[holder] === 0 || !this.allows(card, holder)) continue;
      room[holder]!--;
      total += this.count(card + 1, left - this.digits[holder]!);
      room[holder]!++;
    }
    return (ways[left] = total);
  }
}
