import type { Layout } from './layout';
import { bitOf, FULL_SUIT, NO_SLOT, slotsOf, type Slot } from './masks';

export const NO_SIGNAL = 0;
export const KNOCK = 1;
export const SLIDE = 2;
export const FLY = 3;

// A story is what the table has seen one seat do in one suit. Its two low bits are the last signal.
export const SIGNAL_BITS = 3;
const LED = 4;
const DISCARDED = 8;
/** The seat holds no card of the suit, other than any that it has shown. */
export const VOID = 16;
const FLAG_BITS = 0xff;

// A deed is how a card was played, and what kind of card it was. Leads go by their signal.
const [UNDER, OVER, THROWN] = [4, 5, 6];
/** From 1: plain, figure, ace, 2, 3. */
const KIND_OF_RANK = Uint8Array.of(1, 1, 1, 1, 2, 2, 2, 3, 4, 5);
export const DEEDS = 36;
/** Above its flags, a story has the seat's last two deeds in the suit; 0 stands for none. */
const LAST_DEED_SHIFT = 8;
const EARLIER_DEED_SHIFT = 16;

export function lastDeed(story: number): number {
  return (story >> LAST_DEED_SHIFT) & 0xff;
}

export function earlierDeed(story: number): number {
  return story >> EARLIER_DEED_SHIFT;
}

export const NOBODY = -1;
const MAX_SEATS = 5;

/**
 * One deal in play, changed in place. In a bot's own position only its hand is filled in; the
 * search copies it and fills in the others with guesses. Arrays of four a seat go by suit.
 */
export class Position {
  readonly hands = new Int32Array(MAX_SEATS * 4);
  /** Cards that the whole table has seen a seat hold. They may have been played since. */
  readonly shown = new Int32Array(MAX_SEATS * 4);
  readonly stories = new Int32Array(MAX_SEATS * 4);
  /** Cards known to be in no hand: played, on the table, or shown aside. */
  readonly gone = new Int32Array(4);
  readonly taken = new Int32Array(MAX_SEATS);
  readonly sides = new Int32Array(MAX_SEATS);
  /** Drawn from the end. Copies share it. */
  stock: Slot[] = [];
  stockLeft = 0;
  tricksLeft: number;
  turn: number;
  leader: number;
  /** Who led the trick before. Between tricks, `ledSuit` is still that trick's. */
  lastLeader = NOBODY;
  /** How many cards are on the table; the four fields below describe them. */
  onTable = 0;
  ledSuit = 0;
  bestRank = 0;
  winner = 0;
  tableValue = 0;
  /** A bit for each seat that has won a trick. */
  takers = 0;
  caller = NOBODY;
  called: Slot = NO_SLOT;

  constructor(
    readonly layout: Layout,
    leader: number,
  ) {
    this.tricksLeft = layout.tricks;
    this.turn = leader;
    this.leader = leader;
    for (let seat = 0; seat < layout.seats; seat++) {
      this.sides[seat] = layout.family === 'partnership' ? seat & 1 : seat;
    }
  }

  copyFrom(other: Position): this {
    const { seats } = this.layout;
    for (let index = 0; index < seats * 4; index++) {
      this.hands[index] = other.hands[index]!;
      this.shown[index] = other.shown[index]!;
      this.stories[index] = other.stories[index]!;
    }
    for (let suit = 0; suit < 4; suit++) this.gone[suit] = other.gone[suit]!;
    for (let seat = 0; seat < seats; seat++) {
      this.taken[seat] = other.taken[seat]!;
      this.sides[seat] = other.sides[seat]!;
    }
    this.stock = other.stock;
    this.stockLeft = other.stockLeft;
    this.tricksLeft = other.tricksLeft;
    this.turn = other.turn;
    this.leader = other.leader;
    this.lastLeader = other.lastLeader;
    this.onTable = other.onTable;
    this.ledSuit = other.ledSuit;
    this.bestRank = other.bestRank;
    this.winner = other.winner;
    this.tableValue = other.tableValue;
    this.takers = other.takers;
    this.caller = other.caller;
    this.called = other.called;
    return this;
  }

  clone(): Position {
    return new Position(this.layout, this.leader).copyFrom(this);
  }

  give(seat: number, slot: Slot): void {
    this.hands[seat * 4 + (slot >> 4)]! |= bitOf(slot);
  }

  show(seat: number, slot: Slot): void {
    this.shown[seat * 4 + (slot >> 4)]! |= bitOf(slot);
  }

  holds(seat: number, slot: Slot): boolean {
    return (this.hands[seat * 4 + (slot >> 4)]! & bitOf(slot)) !== 0;
  }

  isGone(slot: Slot): boolean {
    return (this.gone[slot >> 4]! & bitOf(slot)) !== 0;
  }

  /** The cards of a suit that the seat to play neither holds nor has seen go. */
  outstanding(suit: number): number {
    return FULL_SUIT & ~(this.gone[suit]! | this.hands[this.turn * 4 + suit]!);
  }

  mustFollow(): boolean {
    return this.onTable > 0 && this.hands[this.turn * 4 + this.ledSuit] !== 0;
  }

  /** The cards of a suit that the seat to play may play. */
  playable(suit: number): number {
    return suit !== this.ledSuit && this.mustFollow() ? 0 : this.hands[this.turn * 4 + suit]!;
  }

  /** Whether a card goes above the best of those on the table. */
  beats(slot: Slot): boolean {
    return slot >> 4 === this.ledSuit && (slot & 15) > this.bestRank;
  }

  legalCards(): Slot[] {
    const cards = slotsOf(this.hands, this.turn);
    return this.mustFollow() ? cards.filter((slot) => slot >> 4 === this.ledSuit) : cards;
  }

  /** Chiamata: the caller and `partner` are side 0, and the others side 1. */
  takeSides(partner: number): void {
    for (let seat = 0; seat < this.layout.seats; seat++) {
      this.sides[seat] = seat === this.caller || seat === partner ? 0 : 1;
    }
  }

  takenBy(side: number): number {
    let thirds = 0;
    for (let seat = 0; seat < this.layout.seats; seat++) {
      if (this.sides[seat] === side) thirds += this.taken[seat]!;
    }
    return thirds;
  }

  play(slot: Slot, signal = NO_SIGNAL): void {
    const { turn, layout, stories } = this;
    const suit = slot >> 4;
    const rank = slot & 15;
    const index = turn * 4 + suit;
    this.hands[index]! &= ~(1 << rank);
    this.gone[suit]! |= 1 << rank;
    this.tableValue += layout.values[rank]!;

    let story = stories[index]! & FLAG_BITS;
    let way = UNDER;
    if (this.onTable === 0) {
      way = signal;
      story = (story & ~SIGNAL_BITS) | LED | signal;
      this.ledSuit = suit;
      this.bestRank = rank;
      this.winner = turn;
    } else if (suit !== this.ledSuit) {
      way = THROWN;
      story |= DISCARDED;
      stories[turn * 4 + this.ledSuit]! |= VOID;
    } else if (rank > this.bestRank) {
      way = OVER;
      this.bestRank = rank;
      this.winner = turn;
    }
    const deed = way * 5 + KIND_OF_RANK[rank]!;
    stories[index] =
      story | (deed << LAST_DEED_SHIFT) | (lastDeed(stories[index]!) << EARLIER_DEED_SHIFT);

    if (++this.onTable === layout.seats) this.gather();
    else this.turn = turn + 1 === layout.seats ? 0 : turn + 1;
  }

  private gather(): void {
    const { layout, winner } = this;
    const last = --this.tricksLeft === 0 ? layout.lastTrickValue : 0;
    this.taken[winner]! += this.tableValue + layout.trickValue + last;
    this.takers |= 1 << winner;
    this.tableValue = 0;
    this.onTable = 0;
    this.turn = winner;
    this.lastLeader = this.leader;
    this.leader = winner;
    if (this.stockLeft > 0) {
      this.draw(winner);
      this.draw(1 - winner);
    }
  }

  private draw(seat: number): void {
    const slot = this.stock[--this.stockLeft]!;
    if (slot !== NO_SLOT) this.give(seat, slot);
    if (this.layout.showDraws) this.show(seat, slot);
    else for (let suit = 0; suit < 4; suit++) this.stories[seat * 4 + suit]! &= ~VOID;
  }
}
