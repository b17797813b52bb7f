import type { Layout } from '../core/layout';
import { FULL_SUIT, slotsOf } from '../core/masks';
import type { Position } from '../core/position';
import { Pins } from './pins';

/** A deal with every hand seen, between the seats of `team` and all the others. */
export class OpenDeal {
  /** By suit: the cards in any hand. The search changes nothing else. */
  readonly live = new Int32Array(4);
  /** The hands as they were loaded. */
  readonly dealt = new Int32Array(20);
  readonly seats: number;
  readonly values: Uint8Array;
  readonly topsCount: boolean;
  readonly pins: Pins;
  /** A bit a seat. */
  team = 0;
  /** Counts the deals loaded, so that what was worked out for another can be told apart. */
  loads = 0;
  /** At sixteen times a mask plus n: the value of its n cheapest cards, or of all it has. */
  private readonly cheapest = new Uint8Array((FULL_SUIT + 1) * 16);

  constructor(readonly layout: Layout) {
    this.seats = layout.seats;
    this.values = layout.values;
    this.topsCount = layout.topsCount;
    this.pins = new Pins(layout.topsCount);
    for (let mask = 0; mask <= FULL_SUIT; mask++) {
      const values = slotsOf([mask, 0, 0, 0], 0).map((rank) => layout.values[rank]!);
      values.sort();
      for (let n = 1; n < 16; n++) {
        this.cheapest[mask * 16 + n] = this.cheapest[mask * 16 + n - 1]! + (values[n - 1] ?? 0);
      }
    }
  }

  /** Whether the position can be had by taking cards out of the deal that is loaded. */
  includes({ hands }: Position, team: number): boolean {
    return team === this.team && hands.every((held, at) => (held & ~this.dealt[at]!) === 0);
  }

  load({ hands }: Position, team: number): void {
    this.loads++;
    this.team = team;
    this.dealt.set(hands);
  }

  /** Leaves only the cards of a position that it includes. */
  narrowTo({ hands }: Position): void {
    this.live.fill(0);
    for (let at = 0; at < this.seats * 4; at++) this.live[at & 3]! |= hands[at]!;
  }

  held(seat: number, suit: number): number {
    return this.dealt[seat * 4 + suit]! & this.live[suit]!;
  }

  isOurs(seat: number): boolean {
    return ((this.team >> seat) & 1) === 1;
  }

  /** A bit for each seat on the same side, this one included. */
  alliesOf(seat: number): number {
    return this.isOurs(seat) ? this.team : this.team ^ ((1 << this.seats) - 1);
  }

  /** The last seat, for a suit that has run out. */
  topHolder(suit: number): number {
    let holder = 0;
    for (let seat = 1; seat < this.seats; seat++) {
      if (this.held(seat, suit) >= this.held(holder, suit)) holder = seat;
    }
    return holder;
  }

  valueOf(cards: number): number {
    return this.valueOfCheapest(cards, 10);
  }

  valueOfCheapest(cards: number, count: number): number {
    return this.cheapest[cards * 16 + count]!;
  }
}
