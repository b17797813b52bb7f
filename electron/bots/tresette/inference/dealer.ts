import { shuffled, type Random } from '#engine/random';
import { NO_SLOT } from '../core/masks';
import { VOID, type Position } from '../core/position';
import type { Knowledge } from './knowledge';

/** For each hidden card, the seat that holds it; one more than the last seat means undealt. */
export type Guess = Uint8Array;

/** Deals the hidden cards, uniformly among the deals that fit hand sizes and shown voids. */
export class Dealer {
  /** For each hidden card, a bit for each holder that may have it. */
  private readonly allowed: number[];
  /** The room left with each holder is one number, with a digit for each. */
  private readonly digits: number[] = [];
  private readonly allRoom: number;
  /** By room left: the ways to deal the cards left, once counted. */
  private readonly ways: Float64Array;
  private readonly room: number[];

  constructor(private readonly knowledge: Knowledge) {
    const { position, hidden, room } = knowledge;
    const isVoid = (seat: number, suit: number): boolean =>
      seat < position.layout.seats && (position.stories[seat * 4 + suit]! & VOID) !== 0;
    this.allowed = hidden.map((slot) =>
      room.reduce(
        (bits, _, holder) => (isVoid(holder, slot >> 4) ? bits : bits | (1 << holder)),
        0,
      ),
    );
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

  deal(random: Random): Guess {
    const { ways, digits } = this;
    const room = [...this.room];
    const guess = new Uint8Array(this.allowed.length);
    for (let card = 0, left = this.allRoom; card < guess.length; card++) {
      let rest = random.fraction() * ways[left]!;
      for (let holder = 0; holder < room.length && rest >= 0; holder++) {
        if (room[holder] === 0 || !this.allows(card, holder)) continue;
        const share = ways[left - digits[holder]!]!;
        if (share > 0) guess[card] = holder;
        rest -= share;
      }
      room[guess[card]!]!--;
      left -= digits[guess[card]!]!;
    }
    return guess;
  }

  /** Makes `world` the seat's position with the guess filled in. */
  fill(world: Position, guess: Guess, random: Random): Position {
    const { position, hidden } = this.knowledge;
    const { seats } = position.layout;
    world.copyFrom(position);
    for (let card = 0; card < guess.length; card++) {
      if (guess[card]! < seats) world.give(guess[card]!, hidden[card]!);
    }
    if (world.stockLeft > 0) {
      world.stock = shuffled(
        hidden.filter((_, card) => guess[card] === seats),
        random,
      );
    }
    if (world.called !== NO_SLOT) {
      for (let seat = 0; seat < seats; seat++) {
        if (world.holds(seat, world.called)) world.takeSides(seat);
      }
    }
    return world;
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
