// Deals of the unseen cards that fit the play so far: surely in its voids, and probably in the rest.
import type { PerdereView } from '#engine/games/perdere/types';
import type { Random } from '#engine/random';
import { required } from '#engine/refusal';
import { ACE, bitOf, COUNT, slotsOf, type Slot } from '../tresette/core/masks';
import { positionOf, type Position } from './position';

const SLOTS = 64;
const SWAPS_A_GUESS = 40;
const FIRST_SWAPS = 400;

/** How likely a seat is to hold a card that it would usually have played instead. */
const HIGHER_LOSER = 0.3;
const COULD_HAVE_DUCKED = 0.15;
const COULD_HAVE_DUCKED_LAST = 0.4;
const KEPT_ACE = 0.25;

export class Guesses {
  private readonly position: Position;
  /** By seat and slot. Nothing, where the seat has shown that it has none of the suit. */
  private readonly weights: Float64Array;
  private readonly unseen: Slot[];
  private readonly holders: number[];

  constructor(
    view: PerdereView,
    private readonly random: Random,
  ) {
    this.weights = new Float64Array(view.handSizes.length * SLOTS).fill(1);
    this.position = positionOf(view, (before, slot) => this.note(before, slot));
    const left = [0, 1, 2, 3].map((suit) => this.position.outstanding(suit));
    this.unseen = slotsOf(left, 0);
    this.holders = this.firstDeal(
      left.map((cards) => COUNT[cards]!),
      view.handSizes.with(view.seat, 0),
    );
    this.unseen.forEach((slot, index) => this.toggle(this.holders[index]!, slot));
    this.stir(FIRST_SWAPS);
  }

  /** Good until the next. */
  next(): Position {
    this.stir(SWAPS_A_GUESS);
    return this.position;
  }

  private note(before: Position, slot: Slot): void {
    const { turn, onTable, ledSuit, bestRank } = before;
    if (onTable === 0) return;
    const rank = slot & 15;
    const scale = (suit: number, from: number, to: number, by: number): void => {
      for (let each = from; each < to; each++) this.weights[turn * SLOTS + suit * 16 + each]! *= by;
    };
    if (slot >> 4 !== ledSuit) {
      scale(ledSuit, 0, 16, 0);
      if (rank === ACE || before.isPartnerWinning()) return;
      for (let suit = 0; suit < 4; suit++) scale(suit, ACE, ACE + 1, KEPT_ACE);
    } else if (rank > bestRank) {
      scale(
        ledSuit,
        0,
        bestRank,
        before.isLastToPlay() ? COULD_HAVE_DUCKED_LAST : COULD_HAVE_DUCKED,
      );
    } else if (rank !== ACE) scale(ledSuit, rank + 1, bestRank, HIGHER_LOSER);
  }

  private weight(seat: number, slot: Slot): number {
    return this.weights[seat * SLOTS + slot]!;
  }

  /** Each card goes to a seat that leaves room for the rest, by Hall's condition on sets of suits. */
  private firstDeal(left: number[], room: number[]): number[] {
    const suitsIn = (set: number): number[] => [0, 1, 2, 3].filter((suit) => set & (1 << suit));
    const fits = (suits: number[]): boolean => {
      let spare = 0;
      for (const suit of suits) spare -= left[suit]!;
      for (const [seat, places] of room.entries()) {
        if (suits.some((suit) => this.weight(seat, suit * 16) > 0)) spare += places;
      }
      return spare >= 0;
    };
    const sets = Array.from({ length: 15 }, (_, set) => suitsIn(set + 1));
    return this.unseen.map((slot) => {
      left[slot >> 4]!--;
      const holder = [...room.keys()].find((seat) => {
        if (room[seat] === 0 || this.weight(seat, slot) === 0) return false;
        room[seat]!--;
        if (sets.every(fits)) return true;
        room[seat]!++;
        return false;
      });
      return required(holder);
    });
  }

  /** Metropolis steps. Three cards go round at times, since voids can forbid every swap of two. */
  private stir(steps: number): void {
    const { unseen, holders, random } = this;
    for (let step = 0; step < steps && unseen.length > 1; step++) {
      const a = random.below(unseen.length);
      const b = random.below(unseen.length);
      const c = step % 4 === 0 ? random.below(unseen.length) : b;
      if (a === b || a === c) continue;
      const toA = holders[b]!;
      const toB = c === b ? holders[a]! : holders[c]!;
      const toC = holders[a]!;
      const odds = this.odds(a, toA) * this.odds(b, toB) * (c === b ? 1 : this.odds(c, toC));
      if (odds < 1 && random.fraction() >= odds) continue;
      this.hand(a, toA);
      this.hand(b, toB);
      if (c !== b) this.hand(c, toC);
    }
  }

  private odds(index: number, seat: number): number {
    const slot = this.unseen[index]!;
    return this.weight(seat, slot) / this.weight(this.holders[index]!, slot);
  }

  private hand(index: number, seat: number): void {
    this.toggle(this.holders[index]!, this.unseen[index]!);
    this.toggle(seat, this.unseen[index]!);
    this.holders[index] = seat;
  }

  private toggle(seat: number, slot: Slot): void {
    this.position.hands[seat * 4 + (slot >> 4)]! ^= bitOf(slot);
  }
}
