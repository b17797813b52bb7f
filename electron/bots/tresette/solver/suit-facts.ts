import { ACE, COUNT, FIGURES, highest, lowest, NTH_RANK, PLAIN, topOf, TOPS } from '../core/masks';
import type { OpenDeal } from './open-deal';

// The words of a row.
const LOAD = 0;
export const TOP_HOLDER = 1;
/** A bit for each ally of the top holder that has a card to lead to it. */
export const CROSSERS = 2;
/** Equal for rows in which each seat has as many cards of each value. */
export const SHAPE = 3;
/** Three words: for each place in a tier, as pins count them, a bit of the seat that holds it. */
export const HOLDERS = 4;
/** What the top holder gets by cashing the suit, and what that depends on. */
export const THIRDS = 7;
export const TRICKS = 8;
export const PINS = 9;
// The rest hold a count for every seat, four bits each, so that suits add up in one sum.
/** Those tricks to which a seat cannot follow. */
export const DISCARDS = 10;
/** Cards that a seat can play to those tricks or spare for others, at no further cost. */
export const COVER = 11;
export const WORTHLESS = 12;
export const COUNTING = 13;
export const ACES = 14;
const STRIDE = 16;

/** What is worked out once a deal about a suit: a row for each set of its cards that may be left. */
export class SuitFacts {
  readonly words = new Int32Array(4 * 1024 * STRIDE);
  /** By suit: where its row starts, as of the last survey. */
  readonly rows = new Int32Array(4);

  constructor(private readonly deal: OpenDeal) {}

  survey(): void {
    const { words, rows } = this;
    const { live, loads } = this.deal;
    for (let suit = 0; suit < 4; suit++) {
      const row = ((suit << 10) | live[suit]!) * STRIDE;
      rows[suit] = row;
      if (words[row + LOAD] !== loads) this.workOut(suit, row);
    }
  }

  private workOut(suit: number, row: number): void {
    const { deal, words } = this;
    for (let word = 0; word < STRIDE; word++) words[row + word] = 0;
    words[row + LOAD] = deal.loads;
    words[row + SHAPE] = this.shapeOf(suit);
    for (let seat = 0; seat < deal.seats; seat++) this.addHolding(seat, suit, row);
    this.addCashing(suit, row);
  }

  private shapeOf(suit: number): number {
    const ace = this.deal.live[suit]! & (1 << ACE);
    const honours =
      this.deal.topsCount && !ace
        ? this.standIns(suit, FIGURES | TOPS)
        : this.standIns(suit, FIGURES) | this.standIns(suit, TOPS);
    return this.standIns(suit, PLAIN) | ace | honours;
  }

  /** What would be left of the cards `alike` if each seat had played its own from the bottom. */
  private standIns(suit: number, alike: number): number {
    const { deal } = this;
    let left = 0;
    for (let seat = 0; seat < deal.seats; seat++) {
      const count = COUNT[deal.held(seat, suit) & alike]!;
      left |= topOf(deal.dealt[seat * 4 + suit]! & alike, count);
    }
    return left;
  }

  private addHolding(seat: number, suit: number, row: number): void {
    const { deal, words } = this;
    const held = deal.held(seat, suit);
    const worthless = deal.topsCount ? PLAIN : PLAIN | TOPS;
    words[row + WORTHLESS]! += COUNT[held & worthless]! << (seat * 4);
    words[row + COUNTING]! += COUNT[held & ~worthless]! << (seat * 4);
    words[row + ACES]! += ((held >> ACE) & 1) << (seat * 4);

    let places = 0;
    for (let rest = held; rest; rest &= rest - 1) {
      places |= deal.pins.placeOf(lowest(rest), deal.live[suit]!);
    }
    for (let bits = seat; bits; bits &= bits - 1) {
      words[row + HOLDERS + lowest(bits)]! |= places << (suit * 8);
    }
  }

  private addCashing(suit: number, row: number): void {
    const { deal, words } = this;
    const casher = deal.topHolder(suit);
    const mine = deal.held(casher, suit);
    const others = deal.live[suit]! ^ mine;
    const masters = mine & (-1 << (highest(others) + 1));
    const run = COUNT[masters]!;
    let longest = 0;
    for (let seat = 0; seat < deal.seats; seat++) {
      if (seat !== casher) longest = Math.max(longest, COUNT[deal.held(seat, suit)]!);
    }
    const cashed = longest > run ? masters : mine;
    const tricks = COUNT[cashed]!;

    let thirds = deal.valueOf(cashed) + tricks * deal.layout.trickValue;
    for (let seat = 0; seat < deal.seats; seat++) {
      if (seat === casher) continue;
      const held = deal.held(seat, suit);
      const follows = Math.min(run, COUNT[held]!);
      if ((deal.alliesOf(casher) >> seat) & 1) {
        thirds += deal.valueOf(held) - deal.valueOfCheapest(held, COUNT[held]! - follows);
        words[row + CROSSERS]! |= +(held !== 0) << seat;
      } else thirds += deal.valueOfCheapest(held, follows);
      const worthless = (words[row + WORTHLESS]! >> (seat * 4)) & 15;
      words[row + DISCARDS]! += (tricks - follows) << (seat * 4);
      words[row + COVER]! += Math.max(follows, worthless) << (seat * 4);
    }
    words[row + TOP_HOLDER] = casher;
    words[row + THIRDS] = thirds;
    words[row + TRICKS] = tricks;
    if (others === 0) return;
    const lowestToMeetOthers = NTH_RANK[masters * 16 + Math.max(0, run - longest)]!;
    words[row + PINS] = deal.pins.toBeat(suit, lowestToMeetOthers, others);
  }
}
