import { PACK, type Card } from '#engine/cards/card';
import { rankOf } from '#engine/games/truco/vocabulary';
import { HAND_SIZE, RANK_COUNT, UNSTATED, rangeStating, type Hand, type Range } from './hands';
import { manoWins } from './showdown';
import { FALTA, HIGHER_COUNT, MANO, PIE, type Option, type Spot } from './spots';

const RANKS = Int8Array.from(PACK, rankOf);

/** Each order of the first five cards has a number below this. */
const PATHS = 364;
const UNKNOWN = -1;

const lines = [new Int8Array(HAND_SIZE), new Int8Array(HAND_SIZE)] as const;
/** While no count is stated only ranks matter, so a chance serves many deals. */
const chancesByRanks = new Map<number, number>();

/**
 * One hand in progress, changed in place by a search. It holds both hands, but `chance` and
 * `range` tell a seat only what that seat can know.
 */
export class HandInPlay {
  /** What each seat lacks to win the match. */
  readonly lacks = [0, 0];
  /** Each seat's cards: those played, in order, then those held, from low to high. */
  private readonly cards: Card[][];
  private readonly played = [0, 0];
  private path = 0;
  private readonly chances: number[] = new Array<number>(PATHS * 4).fill(UNKNOWN);

  constructor(readonly hands: readonly Hand[]) {
    this.cards = hands.map((hand) => [...hand.cards]);
  }

  heldCount(seat: number): number {
    return HAND_SIZE - this.played[seat]!;
  }

  /** `place` counts the cards still held, from the lowest. */
  held(seat: number, place: number): Card {
    return this.cards[seat]![this.played[seat]! + place]!;
  }

  heldRank(seat: number, place: number): number {
    return RANKS[this.held(seat, place)]!;
  }

  lastPlayed(seat: number): Card {
    return this.held(seat, -1);
  }

  lastRank(seat: number): number {
    return this.heldRank(seat, -1);
  }

  /** Plays a card, and tells where that leads. */
  play(spot: Spot, place: number): Option {
    const seat = spot.actor;
    const cards = this.cards[seat]!;
    const front = this.played[seat]!++;
    const card = cards[front + place]!;
    for (let at = front + place; at > front; at--) cards[at] = cards[at - 1]!;
    cards[front] = card;
    this.path = this.path * HAND_SIZE + place + 1;
    const follows = spot.plays % 2 === 1;
    return spot.options[follows ? Math.sign(RANKS[card]! - this.lastRank(1 - seat)) + 1 : 0]!;
  }

  takeBack(seat: number, place: number): void {
    const cards = this.cards[seat]!;
    const front = --this.played[seat]!;
    const card = cards[front]!;
    for (let at = front; at < front + place; at++) cards[at] = cards[at + 1]!;
    cards[front + place] = card;
    this.path = (this.path - place - 1) / HAND_SIZE;
  }

  payee(option: Option): number {
    if (option.payee !== HIGHER_COUNT) return option.payee;
    return this.hands[MANO]!.count >= this.hands[PIE]!.count ? MANO : PIE;
  }

  points(option: Option): number {
    return option.points === FALTA ? Math.min(this.lacks[MANO]!, this.lacks[PIE]!) : option.points;
  }

  /** What anyone watching can tell of a seat's hand. */
  range(seat: number, counted: boolean): Range {
    let range = rangeStating(counted ? this.hands[seat]!.count : UNSTATED);
    for (let at = 0; at < this.played[seat]!; at++) range = range.showing(this.cards[seat]![at]!);
    return range;
  }

  /** The share of the opponent's possible hands against which `seat` takes the tricks. */
  chance(seat: number, counted: boolean): number {
    const slot = this.path * 4 + seat * 2 + (counted ? 1 : 0);
    if (this.chances[slot] === UNKNOWN) {
      const isShared = !counted && this.played[1 - seat]! < 2;
      this.chances[slot] = isShared ? this.sharedChance(seat) : this.countChance(seat, counted);
    }
    return this.chances[slot]!;
  }

  private sharedChance(seat: number): number {
    let key = this.played[1 - seat] === 0 ? RANK_COUNT : this.lastRank(1 - seat);
    for (const card of this.cards[seat]!) key = key * RANK_COUNT + RANKS[card]!;
    key = (key * 4 + this.played[seat]!) * 2 + seat;
    let chance = chancesByRanks.get(key);
    if (chance === undefined) chancesByRanks.set(key, (chance = this.countChance(seat, false)));
    return chance;
  }

  private countChance(seat: number, counted: boolean): number {
    const other = 1 - seat;
    const own = this.cards[seat]!;
    const shown = this.played[other]!;
    const plays = shown + this.played[seat]!;
    const theirs = lines[other]!;
    for (let at = 0; at < HAND_SIZE; at++) lines[seat]![at] = RANKS[own[at]!]!;
    for (let at = 0; at < shown; at++) theirs[at] = RANKS[this.cards[other]![at]!]!;

    const { hands, hidden } = this.range(other, counted);
    let possible = 0;
    let won = 0;
    for (let hand = 0, next = 0; hand < hands.length; hand++) {
      let clashes = false;
      for (let at = shown; at < HAND_SIZE; at++) {
        const card = hidden[next++]!;
        clashes ||= card === own[0] || card === own[1] || card === own[2];
        theirs[at] = RANKS[card]!;
      }
      if (clashes) continue;
      possible++;
      if (manoWins(lines[MANO], lines[PIE], plays) === (seat === MANO)) won++;
    }
    return won / possible;
  }
}
