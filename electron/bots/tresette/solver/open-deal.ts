import type { Layout } from '../core/layout';
import { COUNT, FULL_SUIT, slotsOf } from '../core/masks';
import type { Position } from '../core/position';

const OWNER_BITS = 3;

/** A deal with every hand seen, between the seats of `team` and all the others. */
export class OpenDeal {
  readonly hands = new Int32Array(20);
  /** By suit: the cards in any hand. */
  readonly live = new Int32Array(4);
  /** By suit: who holds each live card, lowest first. */
  readonly owners = new Int32Array(4);
  readonly seats: number;
  readonly values: Uint8Array;
  readonly topsCount: boolean;
  /** The ranks that count for nothing. */
  readonly worthless: number;
  /** A bit a seat. */
  team = 0;
  /** Counts the deals loaded, so that what was worked out for another can be told apart. */
  loads = 0;
  /** By mask: a number for the values of its cards in order, equal where they are. */
  private readonly patterns = new Uint8Array(FULL_SUIT + 1);
  /** At sixteen times a mask plus n: the value of its n cheapest cards, or of all it has. */
  readonly cheapest = new Uint8Array((FULL_SUIT + 1) * 16);

  constructor(readonly layout: Layout) {
    this.seats = layout.seats;
    this.values = layout.values;
    this.topsCount = layout.topsCount;
    this.worthless = layout.topsCount ? 0x00f : 0x30f;
    const numbers = new Map<string, number>();
    for (let mask = 0; mask <= FULL_SUIT; mask++) {
      const values = slotsOf([mask, 0, 0, 0], 0).map((rank) => layout.values[rank]!);
      const pattern = values.join('');
      if (!numbers.has(pattern)) numbers.set(pattern, numbers.size);
      this.patterns[mask] = numbers.get(pattern)!;
      values.sort();
      for (let n = 1; n < 16; n++) {
        this.cheapest[mask * 16 + n] = this.cheapest[mask * 16 + n - 1]! + (values[n - 1] ?? 0);
      }
    }
  }

  load({ hands }: Position): void {
    this.loads++;
    this.hands.set(hands);
    for (let suit = 0; suit < 4; suit++) {
      let live = 0;
      let owners = 0;
      for (let bit = 1 << 9; bit; bit >>= 1) {
        for (let seat = 0; seat < this.seats; seat++) {
          if (!(hands[seat * 4 + suit]! & bit)) continue;
          live |= bit;
          owners = (owners << OWNER_BITS) | seat;
        }
      }
      this.live[suit] = live;
      this.owners[suit] = owners;
    }
  }

  /** Returns what `putBack` needs. */
  take(seat: number, suit: number, bit: number): number {
    const owners = this.owners[suit]!;
    const below = (1 << (COUNT[this.live[suit]! & (bit - 1)]! * OWNER_BITS)) - 1;
    this.owners[suit] = (owners & below) | ((owners >> OWNER_BITS) & ~below);
    this.hands[seat * 4 + suit]! ^= bit;
    this.live[suit]! ^= bit;
    return owners;
  }

  putBack(seat: number, suit: number, bit: number, owners: number): void {
    this.owners[suit] = owners;
    this.hands[seat * 4 + suit]! ^= bit;
    this.live[suit]! ^= bit;
  }

  isOurs(seat: number): boolean {
    return ((this.team >> seat) & 1) === 1;
  }

  /** With `owners`, all that tells one position from another. */
  outline(leader: number): number {
    const { patterns, live } = this;
    const suits = patterns[live[0]!]! | (patterns[live[1]!]! << 7) | (patterns[live[2]!]! << 14);
    return suits | (patterns[live[3]!]! << 21) | (leader << 28);
  }

  valueOf(mask: number): number {
    return this.cheapest[mask * 16 + 10]!;
  }

  /** A bit for each seat on the same side, this one included. */
  alliesOf(seat: number): number {
    return this.isOurs(seat) ? this.team : this.team ^ ((1 << this.seats) - 1);
  }

  /** Meaningless for a suit that has run out. */
  topHolder(suit: number): number {
    return this.owners[suit]! >> ((COUNT[this.live[suit]!]! - 1) * OWNER_BITS);
  }
}
