import type { Layout } from '../core/layout';
import { COUNT, FULL_SUIT, highest, slotsOf } from '../core/masks';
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
  /** A bit a seat. */
  team = 0;
  /** By mask: a number for the values of its cards in order, equal where they are. */
  private readonly patterns = new Uint8Array(FULL_SUIT + 1);
  /** At sixteen times a mask plus n: the value of its n cheapest cards, or of all it has. */
  private readonly cheapest = new Uint8Array((FULL_SUIT + 1) * 16);

  constructor(readonly layout: Layout) {
    this.seats = layout.seats;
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

  /**
   * What the leader's side is sure to take by cashing the leader's top cards, and then crossing to
   * an ally who cashes its own.
   */
  sureThirds(leader: number, tricksLeft: number, pot: number): number {
    const { hands, live, seats, cheapest, layout } = this;
    const allies = this.isOurs(leader) ? this.team : ~this.team;
    let second = leader;
    for (let suit = 0; suit < 4; suit++) {
      if (hands[leader * 4 + suit] === 0) continue;
      const holder = this.topHolder(suit);
      if (holder !== leader && (allies >> holder) & 1) second = holder;
    }

    let thirds = 0;
    let tricks = 0;
    for (let suit = 0; suit < 4; suit++) {
      if (live[suit] === 0) continue;
      const casher = this.topHolder(suit);
      if (casher !== leader && casher !== second) continue;
      const mine = hands[casher * 4 + suit]!;
      const masters = mine & (-1 << (highest(live[suit]! ^ mine) + 1));
      const run = COUNT[masters]!;
      let cashed = mine;
      for (let seat = 0; seat < seats; seat++) {
        if (seat === casher) continue;
        const held = hands[seat * 4 + suit]!;
        const kept = COUNT[held]! - run;
        if (kept <= 0) thirds += this.valueOf(held);
        else {
          cashed = masters;
          const isAlly = (allies >> seat) & 1;
          thirds += isAlly ? this.valueOf(held) - cheapest[held * 16 + kept]! : cheapest[held * 16 + run]!;
        }
      }
      thirds += this.valueOf(cashed);
      tricks += COUNT[cashed]!;
    }
    return tricks >= tricksLeft ? pot : thirds + tricks * layout.trickValue;
  }

  private topHolder(suit: number): number {
    return this.owners[suit]! >> ((COUNT[this.live[suit]!]! - 1) * OWNER_BITS);
  }
}
