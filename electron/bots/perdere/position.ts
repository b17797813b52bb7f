import { leftOutBy } from '#engine/games/perdere/scoring';
import type { PerdereView } from '#engine/games/perdere/types';
import { cardThirds } from '#engine/games/tresette/scoring';
import { MAX_SIDES } from '#engine/vocabulary';
import { bitOf, FULL_SUIT, slotsOf, toCard, toSlot, type Slot } from '../tresette/core/masks';

/** In thirds, by rank. */
export const VALUES = Uint8Array.from({ length: 10 }, (_, rank) =>
  cardThirds(toCard(rank), 'classic'),
);

/**
 * One deal in play, changed in place. Hands are four masks a seat, one a suit. Unlike Tresette's, it
 * keeps no record of who did what, which only a network reads and every playout would have to copy.
 */
export class Position {
  readonly hands = new Int32Array(MAX_SIDES * 4);
  /** Cards that are still in some hand. */
  readonly live = new Int32Array(4).fill(FULL_SUIT);
  /** By side, in thirds, without the last trick's. */
  readonly taken = new Int32Array(MAX_SIDES);
  turn = 0;
  tricksLeft = 0;
  /** How many cards are on the table; the four fields below describe them. */
  onTable = 0;
  ledSuit = 0;
  bestRank = 0;
  winner = 0;
  tableValue = 0;

  constructor(
    readonly seats: number,
    readonly sides: number,
  ) {}

  copyFrom(other: Position): this {
    // For so few numbers, a loop is quicker than `set`.
    for (let index = 0; index < this.seats * 4; index++) this.hands[index] = other.hands[index]!;
    for (let suit = 0; suit < 4; suit++) this.live[suit] = other.live[suit]!;
    for (let side = 0; side < this.sides; side++) this.taken[side] = other.taken[side]!;
    this.turn = other.turn;
    this.tricksLeft = other.tricksLeft;
    this.onTable = other.onTable;
    this.ledSuit = other.ledSuit;
    this.bestRank = other.bestRank;
    this.winner = other.winner;
    this.tableValue = other.tableValue;
    return this;
  }

  clone(): Position {
    return new Position(this.seats, this.sides).copyFrom(this);
  }

  /** Of the seat to play. */
  held(suit: number): number {
    return this.hands[this.turn * 4 + suit]!;
  }

  /** The cards of a suit that the other seats hold between them. */
  outstanding(suit: number): number {
    return this.live[suit]! & ~this.held(suit);
  }

  mustFollow(): boolean {
    return this.onTable > 0 && this.held(this.ledSuit) !== 0;
  }

  isLastToPlay(): boolean {
    return this.onTable === this.seats - 1;
  }

  isPartnerWinning(): boolean {
    return this.onTable > 0 && this.winner % this.sides === this.turn % this.sides;
  }

  /** The cards of a suit that the seat to play may play. */
  playable(suit: number): number {
    return suit !== this.ledSuit && this.mustFollow() ? 0 : this.held(suit);
  }

  legalCards(): Slot[] {
    return slotsOf(this.hands, this.turn).filter((slot) => this.playable(slot >> 4) !== 0);
  }

  play(slot: Slot): void {
    const suit = slot >> 4;
    const rank = slot & 15;
    this.hands[this.turn * 4 + suit]! &= ~bitOf(slot);
    this.live[suit]! &= ~bitOf(slot);
    this.tableValue += VALUES[rank]!;
    if (this.onTable === 0 || (suit === this.ledSuit && rank > this.bestRank)) {
      this.ledSuit = suit;
      this.bestRank = rank;
      this.winner = this.turn;
    }
    this.turn = (this.turn + 1) % this.seats;
    if (++this.onTable < this.seats) return;

    this.taken[this.winner % this.sides]! += this.tableValue;
    this.tableValue = 0;
    this.onTable = 0;
    this.turn = this.winner;
    this.tricksLeft--;
  }
}

/** With the seat's own hand alone. `watch` sees each card so far, just before it is played. */
export function positionOf(
  view: PerdereView,
  watch?: (before: Position, slot: Slot) => void,
): Position {
  const { rules, handSizes, tricks, trick, hand, seat, dealer } = view;
  const position = new Position(handSizes.length, rules.sides);
  position.turn = (dealer + 1) % position.seats;
  position.tricksLeft = tricks.length + hand.length;
  for (const slot of leftOutBy(rules.sides).map(toSlot)) position.live[slot >> 4]! &= ~bitOf(slot);
  for (const slot of hand.map(toSlot)) position.hands[seat * 4 + (slot >> 4)]! |= bitOf(slot);
  for (const { card } of [...tricks.flatMap(({ plays }) => plays), ...trick]) {
    watch?.(position, toSlot(card));
    position.play(toSlot(card));
  }
  return position;
}
