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
const ANY_CARD = -1;

/** The tricks so far as one number, with a digit in base 4 for each: who took it, plus 1. */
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

// A hand is a number with a bit for each card. Each rank has two bits: a third card of one rank is
// so rare that it may count as the rank below.

function withRank(hand: number, rank: number): number {
  let bit = 2 << (rank * 2 + 1);
  while (hand & bit) bit >>= 1;
  return hand | bit;
}

function bitsFrom(rank: number): number {
  return -1 << (rank * 2 + 1);
}

function highestRank(hand: number): number {
  return Math.max(30 - Math.clz32(hand), 0) >> 1;
}

/** Seats are told by their place among those still in, from the mano. */
export class Playout {
  private readonly sides: readonly number[];
  /** The hands as they are now, one world after another. */
  private readonly dealt: Int32Array;
  private readonly hands: Int32Array;
  private readonly winners: Int8Array;
  private readonly course: number;
  private readonly turn: number;
  private readonly taker: number;

  /** With `folds`, the seat on turn has left the hand to its partners. */
  constructor(
    private readonly facts: Facts,
    worlds: readonly World[],
    folds = false,
  ) {
    const { view } = facts;
    const seats = stillIn(view).filter((seat) => !folds || seat !== view.seat);
    this.sides = seats.map(sideOf);
    this.winners = WINNERS[sideOf(view.mano)]!;
    this.course = facts.takers.reduce<number>((sofar, side) => extended(sofar, side ?? PARDA), 0);
    this.turn = stillIn(view).indexOf(view.turn) % seats.length;
    const best = Math.max(facts.ours, facts.theirs);
    const taking = view.trick.find(({ card }) => rankOf(card) === best);
    this.taker = seats.indexOf(taking?.seat ?? view.seat);

    const isExposed = new Uint8Array(PACK.length);
    for (const card of facts.exposed) isExposed[card] = 1;
    this.hands = new Int32Array(seats.length);
    this.dealt = new Int32Array(worlds.length * seats.length);
    let next = 0;
    for (const world of worlds) {
      for (const seat of seats) {
        const { cards, ranks } = world[seat]!;
        let hand = 0;
        for (let at = 0; at < HAND_SIZE; at++) {
          if (!isExposed[cards[at]!]) hand = withRank(hand, ranks[at]!);
        }
        this.dealt[next++] = hand;
      }
    }
  }

  /** Whether the seat's side takes the tricks in a world, if the seat on turn begins with `card`. */
  takes(world: number, card?: Card): boolean {
    const { facts, sides, hands, winners } = this;
    const { side } = facts;
    const count = sides.length;
    for (let at = 0; at < count; at++) hands[at] = this.dealt[world * count + at]!;

    let { course, turn, taker } = this;
    let { ours, theirs } = facts;
    let left = count - facts.view.trick.length;
    let first = card === undefined ? 0 : bitsFrom(rankOf(card));
    for (;;) {
      for (; left > 0; left--, turn = turn + 1 === count ? 0 : turn + 1) {
        const isOurs = sides[turn] === side;
        const fit =
          first || this.wanted(turn, left, isOurs ? ours : theirs, isOurs ? theirs : ours, course);
        const choice = hands[turn]! & fit;
        const played = choice & -choice;
        const rank = highestRank(played);
        hands[turn]! ^= played;
        first = 0;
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

  /** The bits of which the seat plays its lowest. `left` seats are to play, this one among them. */
  private wanted(turn: number, left: number, ours: number, theirs: number, course: number): number {
    const { hands, sides } = this;
    const best = highestRank(hands[turn]!);
    if (ours >= best || best < theirs) return ANY_CARD;
    // After a first parda, the second trick decides.
    if (course === extended(0, PARDA)) return bitsFrom(best);

    let partners = 0;
    let hasOpponentToPlay = false;
    for (let step = 1, next = turn; step < left; step++) {
      next = next + 1 === sides.length ? 0 : next + 1;
      if (sides[next] === sides[turn]) partners |= hands[next]!;
      else hasOpponentToPlay = true;
    }
    const tieWins = course === extended(0, sides[turn]!);
    const enough = Math.max(tieWins ? theirs : theirs + 1, hasOpponentToPlay ? LIKELY_WINNER : 0);
    const fit = bitsFrom(Math.min(enough, best));
    return ours >= enough || partners & fit ? ANY_CARD : fit;
  }
}
