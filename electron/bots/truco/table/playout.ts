// Plays the tricks out by rule of thumb. A seat knows its partners' cards, and not its opponents'.

import { PACK, type Card } from '#engine/cards/card';
import { handWinner } from '#engine/games/truco/scoring';
import { sideOf } from '#engine/games/truco/sides';
import { stillIn } from '#engine/games/truco/state';
import { rankOf } from '#engine/games/truco/vocabulary';
import { NO_CARD, type Facts } from '../facts';
import { HAND_SIZE } from '../model/hands';
import type { World } from './worlds';

/** A 3 is worth playing with opponents still to come. */
const LIKELY_WINNER = 9;
const PARDA = 2;
const UNDECIDED = -1;

/** The tricks so far as one number, a digit in base 4 each: the side that took it or a parda, plus 1. */
function extended(course: number, taker: number): number {
  return course * 4 + taker + 1;
}

/** By the mano's side, then by course. */
const WINNERS = [0, 1].map((manoSide) =>
  Int8Array.from({ length: 4 ** HAND_SIZE }, (_, course) => {
    const takers = [...course.toString(4)].map((digit) => Number(digit) - 1);
    const sides = takers.map((taker) => (taker === PARDA ? null : taker));
    return takers.includes(-1) ? UNDECIDED : (handWinner(sides, manoSide) ?? UNDECIDED);
  }),
);

/** Seats are told by their place among those still in, from the mano. */
export class Playout {
  private readonly seats: readonly number[];
  private readonly sides: readonly number[];
  /** Three ranks a place: those held, from low to high. */
  private readonly ranks: Int8Array;
  private readonly sizes: Int8Array;
  private readonly isExposed = new Uint8Array(PACK.length);
  private readonly course: number;
  private readonly turn: number;
  private readonly taker: number;
  private readonly own: number;

  /** With `folds`, the seat on turn has left the hand to its partners. */
  constructor(
    private readonly facts: Facts,
    folds = false,
  ) {
    const { view } = facts;
    this.seats = stillIn(view).filter((seat) => !folds || seat !== view.seat);
    this.sides = this.seats.map(sideOf);
    this.ranks = new Int8Array(this.seats.length * HAND_SIZE);
    this.sizes = new Int8Array(this.seats.length);
    for (const card of facts.exposed) this.isExposed[card] = 1;
    this.course = facts.takers.reduce<number>((sofar, side) => extended(sofar, side ?? PARDA), 0);
    this.turn = stillIn(view).indexOf(view.turn) % this.seats.length;
    this.own = this.seats.indexOf(view.seat);
    const best = Math.max(facts.ours, facts.theirs);
    const taking = view.trick.find(({ card }) => rankOf(card) === best);
    this.taker = this.seats.indexOf(taking?.seat ?? view.seat);
  }

  /** Whether the seat's side takes the tricks, if the seat, being on turn, begins with `card`. */
  takes(world: World, card?: Card): boolean {
    const { facts, sides } = this;
    const { view, side } = facts;
    const count = sides.length;
    const winners = WINNERS[sideOf(view.mano)]!;
    this.lay(world);

    let { course, turn, taker } = this;
    let { ours, theirs } = facts;
    let left = count - view.trick.length;
    let forced = card === undefined ? NO_CARD : rankOf(card);
    for (;;) {
      for (; left > 0; left--, turn = turn + 1 === count ? 0 : turn + 1) {
        const isOurs = sides[turn] === side;
        const place =
          forced === NO_CARD
            ? this.choose(turn, left, isOurs ? ours : theirs, isOurs ? theirs : ours, course)
            : this.ranks.indexOf(forced, this.own * HAND_SIZE);
        const rank = this.play(turn, place);
        forced = NO_CARD;
        if (rank > ours && rank > theirs) taker = turn;
        if (isOurs) ours = Math.max(ours, rank);
        else theirs = Math.max(theirs, rank);
      }
      course = extended(course, ours === theirs ? PARDA : ours > theirs ? side : 1 - side);
      if (winners[course] !== UNDECIDED) return winners[course] === side;
      turn = ours === theirs ? 0 : taker;
      ours = theirs = NO_CARD;
      left = count;
    }
  }

  private lay(world: World): void {
    const { seats, ranks, sizes, isExposed } = this;
    for (let at = 0; at < seats.length; at++) {
      const holding = world[seats[at]!]!;
      let size = 0;
      for (let index = 0; index < HAND_SIZE; index++) {
        if (!isExposed[holding.cards[index]!])
          ranks[at * HAND_SIZE + size++] = holding.ranks[index]!;
      }
      sizes[at] = size;
    }
  }

  private play(turn: number, place: number): number {
    const { ranks } = this;
    const rank = ranks[place]!;
    const last = turn * HAND_SIZE + --this.sizes[turn]!;
    for (let at = place; at < last; at++) ranks[at] = ranks[at + 1]!;
    return rank;
  }

  /** Where in `ranks` the card lies. `left` seats are to play, this one among them. */
  private choose(turn: number, left: number, ours: number, theirs: number, course: number): number {
    const { ranks, sizes, sides } = this;
    const lowest = turn * HAND_SIZE;
    const highest = lowest + sizes[turn]! - 1;
    if (highest === lowest) return lowest;
    // After a first parda, the second trick decides.
    if (course === extended(0, PARDA)) return highest;

    let partners = NO_CARD;
    let hasOpponentToPlay = false;
    for (let step = 1, next = turn; step < left; step++) {
      next = next + 1 === sides.length ? 0 : next + 1;
      if (sides[next] !== sides[turn]) hasOpponentToPlay = true;
      else partners = Math.max(partners, ranks[next * HAND_SIZE + sizes[next]! - 1]!);
    }
    const tieWins = course === extended(0, sides[turn]!);
    const enough = tieWins ? theirs : theirs + 1;
    const wanted = Math.max(enough, hasOpponentToPlay ? LIKELY_WINNER : 0);
    const best = ranks[highest]!;
    if (ours >= wanted || ours >= best || best < theirs) return lowest;
    if (partners >= Math.min(wanted, best)) return lowest;
    let place = lowest;
    while (place < highest && ranks[place]! < wanted) place++;
    return place;
  }
}
