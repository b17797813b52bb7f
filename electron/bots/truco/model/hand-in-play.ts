import { PACK, type Card } from '#engine/cards/card';
import { rankOf } from '#engine/games/truco/vocabulary';
import { HAND_SIZE, RANK_COUNT, UNSTATED, rangeStating, type Hand, type Range } from './hands';
import { manoWins, outclassedAnswers } from './showdown';
import { FALTA, HIGHER_COUNT, MANO, PIE, type Option, type Spot } from './spots';

export const RANKS = Int8Array.from(PACK, rankOf);

/** Each order of the first five cards has a number below this. */
const PATHS = 364;

const lines = [new Int8Array(HAND_SIZE), new Int8Array(HAND_SIZE)] as const;
/** While no count is stated only ranks matter, so a chance serves many deals. */
const chancesByRanks = new Float64Array(RANK_COUNT ** HAND_SIZE * (RANK_COUNT + 1) ** 2 * 8);
/** By the seat's cards and the opponent's count, while the opponent has shown nothing. */
const chancesByCount = new Map<number, number>();
const outclassedByRanks = new Map<number, number>();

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
  private readonly chances = new Array<number | undefined>(PATHS * 4);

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

  /** The first card that the seat played. */
  firstCard(seat: number): Card {
    return this.cards[seat]![0]!;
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
    return option.payee === HIGHER_COUNT ? this.higherCount() : option.payee;
  }

  higherCount(): number {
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
    return (this.chances[slot] ??= counted ? this.chanceByCount(seat) : this.chanceByRanks(seat));
  }

  /** Whether `seat` takes the tricks if both hands lie open. It looks at the hidden cards. */
  takesTricks(seat: number): boolean {
    const [mano, pie] = this.cards.map((cards) => Int8Array.from(cards, (card) => RANKS[card]!));
    return manoWins(mano!, pie!, this.played[MANO]! + this.played[PIE]!) === (seat === MANO);
  }

  /** A bit for the place of each card that the pie should not play on the first card led. */
  outclassed(counted: boolean): number {
    const own = this.cards[PIE]!;
    const led = this.lastRank(MANO);
    const key = own.reduce<number>((sofar, card) => sofar * RANK_COUNT + RANKS[card]!, led);
    const known = counted ? undefined : outclassedByRanks.get(key);
    if (known !== undefined) return known;

    const { hidden } = this.range(MANO, counted);
    const kept: number[] = [];
    for (let at = 0; at < hidden.length; at += 2) {
      const [low, high] = [hidden[at] as Card, hidden[at + 1] as Card];
      if (!own.includes(low) && !own.includes(high)) kept.push(RANKS[low]!, RANKS[high]!);
    }
    const places = outclassedAnswers(
      led,
      kept,
      own.map((card) => RANKS[card]!),
    );
    if (!counted) outclassedByRanks.set(key, places);
    return places;
  }

  private chanceByRanks(seat: number): number {
    const shown = this.played[1 - seat]!;
    if (shown === HAND_SIZE) return this.countChance(seat, false);
    const [own, theirs] = [this.cards[seat]!, this.cards[1 - seat]!];
    let key = this.played[seat]! * 2 + seat;
    for (let at = 0; at < HAND_SIZE; at++) key = key * RANK_COUNT + RANKS[own[at]!]!;
    for (let at = 0; at < HAND_SIZE - 1; at++) {
      key = key * (RANK_COUNT + 1) + (at < shown ? RANKS[theirs[at]!]! : RANK_COUNT);
    }
    // Negated, so that a chance of 0 is told from an empty slot by its sign.
    if (Object.is(chancesByRanks[key], 0)) chancesByRanks[key] = -this.countChance(seat, false);
    return -chancesByRanks[key]!;
  }

  private chanceByCount(seat: number): number {
    if (this.played[1 - seat]! > 0) return this.countChance(seat, true);
    let key = (this.hands[1 - seat]!.count * 2 + this.played[seat]!) * 2 + seat;
    for (const card of this.cards[seat]!) key = key * PACK.length + card;
    let chance = chancesByCount.get(key);
    if (chance === undefined) chancesByCount.set(key, (chance = this.countChance(seat, true)));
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
