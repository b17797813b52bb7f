// What a seat can tell of its position, as small whole numbers. None depends on a hidden card.

import { PACK, suitOf } from '#engine/cards/card';
import { envidoCount } from '#engine/games/truco/scoring';
import { chanceAfterCard, isAmong, trickChance } from './choices';
import { RANKS, type HandInPlay } from './hand-in-play';
import { HAND_SIZE, RANK_COUNT, UNSTATED, type Range } from './hands';
import { LONGEST_LACK } from './match-odds';
import { MANO, type Spot } from './spots';

/** Where each clue is kept. A card that is not there has the rank `RANK_COUNT`. */
export const CLUE = {
  /** Of the tricks, in hundredths: 0 and 100 only where it is certain. */
  chance: 0,
  count: 1,
  theirCount: 2,
  ownLack: 3,
  theirLack: 4,
  /** How far ahead the seat is, plus `LONGEST_LACK`. */
  lead: 5,
  /** What the card that opened the hand adds to a count, or `NO_PIPS` before it. */
  pips: 6,
  low: 7,
  middle: 8,
  high: 9,
  ownFirst: 10,
  ownLast: 11,
  theirFirst: 12,
  theirLast: 13,
  /** To an onlooker, how often in 100 the seat has the better card left. */
  look: 14,
  /** The mean rank of the best card that each seems to hide. */
  ownShow: 15,
  theirShow: 16,
  /** How many in 100 of the hands that it seems to hold hide no better card than it does. */
  standing: 17,
  /** The place of the one card whose suit the seat holds no more of, or `HAND_SIZE`. */
  odd: 18,
  /** The first of three: the hundredths of chance that each card gives up, or `NO_CHOICE`. */
  givenUp: 19,
} as const;

export const NO_CHOICE = 101;
/** Every clue is below this. */
export const CLUE_LIMIT = 102;

const NO_PIPS = 8;
const PIPS = Int8Array.from(PACK, (card) => envidoCount([card]));
const SUIT_OF = PACK.map(suitOf);

const clues = new Int32Array(CLUE.givenUp + HAND_SIZE);

/** Fills those that bear on the spot's kind of decision. The next call overwrites them. */
export function cluesAt(table: HandInPlay, spot: Spot, sensible: number): Int32Array {
  const { actor } = spot;
  const other = 1 - actor;
  const counted = spot.envido === 'counted';
  const held = table.heldCount(actor);
  const chance = trickChance(table, spot);
  clues[CLUE.chance] = hundredths(chance);
  clues[CLUE.count] = table.hands[actor]!.count;
  clues[CLUE.theirCount] = counted ? table.hands[other]!.count : UNSTATED;
  clues[CLUE.ownLack] = table.lacks[actor]!;
  clues[CLUE.theirLack] = table.lacks[other]!;
  clues[CLUE.lead] = table.lacks[other]! - table.lacks[actor]! + LONGEST_LACK;
  clues[CLUE.pips] = spot.plays === 0 ? NO_PIPS : PIPS[table.firstCard(MANO)]!;
  clues[CLUE.low] = held > 0 ? table.heldRank(actor, 0) : RANK_COUNT;
  clues[CLUE.middle] = held === HAND_SIZE ? table.heldRank(actor, 1) : RANK_COUNT;
  clues[CLUE.high] = held > 0 ? table.heldRank(actor, held - 1) : RANK_COUNT;
  noteCardsPlayed(table, actor, CLUE.ownFirst, CLUE.ownLast);
  noteCardsPlayed(table, other, CLUE.theirFirst, CLUE.theirLast);
  if (spot.kind === 'envido') return clues;

  const own = table.range(actor, counted);
  const theirs = table.range(other, counted);
  clues[CLUE.ownShow] = Math.round(own.strength);
  clues[CLUE.theirShow] = Math.round(theirs.strength);
  if (spot.kind === 'truco') {
    clues[CLUE.look] = hundredths(lookOf(table, spot, own, theirs));
    clues[CLUE.standing] = held > 0 ? hundredths(own.atMost[clues[CLUE.high]!]!) : 0;
    return clues;
  }
  clues[CLUE.odd] = oddPlace(table, actor);
  for (let choice = 0; choice < HAND_SIZE; choice++) {
    clues[CLUE.givenUp + choice] = isAmong(sensible, choice)
      ? hundredths(chance - chanceAfterCard(table, spot, choice))
      : NO_CHOICE;
  }
  return clues;
}

/** Rounding never turns the likely into the certain. */
export function hundredths(share: number): number {
  if (share <= 0) return 0;
  return share >= 1 ? 100 : Math.min(Math.max(Math.round(share * 100), 1), 99);
}

function noteCardsPlayed(table: HandInPlay, seat: number, first: number, last: number): void {
  const hasPlayed = table.heldCount(seat) < HAND_SIZE;
  clues[first] = hasPlayed ? RANKS[table.firstCard(seat)]! : RANK_COUNT;
  clues[last] = hasPlayed ? table.lastRank(seat) : RANK_COUNT;
}

function lookOf(table: HandInPlay, { actor }: Spot, own: Range, theirs: Range): number {
  if (table.heldCount(actor) === 0) return theirs.atMost[table.lastRank(actor)]!;
  if (table.heldCount(1 - actor) === 0) return 1 - own.atMost[table.lastRank(1 - actor)]!;
  let look = 0;
  for (let rank = 1; rank < RANK_COUNT; rank++) {
    look += (own.atMost[rank]! - own.atMost[rank - 1]!) * theirs.atMost[rank - 1]!;
  }
  return look;
}

function oddPlace(table: HandInPlay, seat: number): number {
  const { cards } = table.hands[seat]!;
  const [a, b, c] = [SUIT_OF[cards[0]!], SUIT_OF[cards[1]!], SUIT_OF[cards[2]!]];
  const odd = a === b ? (b === c ? -1 : 2) : a === c ? 1 : b === c ? 0 : -1;
  for (let place = 0; odd >= 0 && place < table.heldCount(seat); place++) {
    if (table.held(seat, place) === cards[odd]) return place;
  }
  return HAND_SIZE;
}
