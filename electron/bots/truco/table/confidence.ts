// How good a side's cards look to that side: a rough chance, from what it can know itself.

import { PACK } from '#engine/cards/card';
import type { Seat } from '#engine/game/seats';
import { sideOf } from '#engine/games/truco/sides';
import { stillIn } from '#engine/games/truco/state';
import type { TrucoPlay, TrucoView } from '#engine/games/truco/types';
import { rankOf } from '#engine/games/truco/vocabulary';
import { range } from '#engine/lists';
import type { Bet } from '../bets';
import { NO_CARD, bestRank } from '../facts';
import { HAND_SIZE, RANK_COUNT } from '../model/hands';
import { HIGHEST_FLOR, everyHolding, type Holding } from './holdings';
import type { World } from './worlds';

export type Confidence = (world: World) => number;

/** For each value, the share of `values` that it beats, with ties as halves. */
function sharesBeaten(values: readonly number[], size: number): number[] {
  const times = new Array<number>(size).fill(0);
  for (const value of values) times[value]!++;
  let below = 0;
  return times.map((equal) => ((below += equal) - equal / 2) / values.length);
}

const RANK_BEATS = sharesBeaten(PACK.map(rankOf), RANK_COUNT);
const countBeats: Partial<Record<Bet, number[]>> = {};

export function countOf(bet: Bet, holding: Holding): number {
  return bet === 'flor' ? holding.flor : holding.count;
}

/** Those still in who have a count to compare. */
export function contenders(view: TrucoView, bet: Bet): readonly Seat[] {
  return stillIn(view).filter((seat) => bet !== 'flor' || view.flor?.holders.includes(seat));
}

/** In the envido or the flor. */
export function confidenceInCount(view: TrucoView, bet: Bet, side: number): Confidence {
  const beats = (countBeats[bet] ??= sharesBeaten(
    everyHolding().flatMap((each) => (bet === 'flor' && !each.flor ? [] : countOf(bet, each))),
    HIGHEST_FLOR + 1,
  ));
  const all = contenders(view, bet);
  const seats = all.filter((seat) => sideOf(seat) === side);
  const chances = beats.map((share) => share ** (all.length - seats.length));
  return (world) => {
    let best = 0;
    for (const seat of seats) best = Math.max(best, countOf(bet, world[seat]!));
    return chances[best]!;
  };
}

/** In the tricks, as they stood when `played` cards of the hand were down. */
export function confidenceInTricks(view: TrucoView, side: number, played: number): Confidence {
  const gone = new Uint8Array(PACK.length);
  const takers: (Seat | null)[] = [];
  let trick: readonly TrucoPlay[] = [];
  let left = played;
  for (const { plays, winner } of [...view.tricks, { plays: view.trick, winner: undefined }]) {
    trick = plays.slice(0, left);
    for (const { card } of trick) gone[card] = 1;
    if (winner === undefined || left < plays.length) break;
    takers.push(winner);
    left -= plays.length;
  }

  const hasPlayed = (seat: Seat): boolean => trick.some((play) => play.seat === seat);
  const seats = stillIn(view).filter((seat) => sideOf(seat) === side);
  const opponents = stillIn(view).filter((seat) => sideOf(seat) !== side);
  const [ours, theirs] = [bestRank(trick, side), bestRank(trick, 1 - side)];
  const isToPlay = seats.map((seat) => !hasPlayed(seat));
  const cardsEach = HAND_SIZE - takers.length;
  const toCome = opponents.filter((seat) => !hasPlayed(seat)).length;
  const [first = null] = takers;
  const isAhead = first !== null && sideOf(first) === side;

  // The chance that a rank takes this trick, and that it takes a later one. Not every good card
  // that the opponents hold can be spent on the same trick.
  const against = (seatCount: number, cards: number): number[] =>
    RANK_BEATS.map((share) => share ** (seatCount * (1 + (cards - 1) / 2)));
  const open = against(toCome, cardsEach);
  const now = range(RANK_COUNT).map((rank) =>
    rank > theirs || (rank === theirs && isAhead) ? open[rank]! : 0,
  );
  const later = against(opponents.length, Math.max(1, cardsEach - 1));

  const chanceOf = (thisTrick: number, next: number, last: number): number => {
    const [a, b, c] = [now[thisTrick] ?? 0, later[next] ?? 0, later[last] ?? 0];
    if (takers.length === 0) return a * (b + c - b * c) + (1 - a) * b * c;
    if (takers.length === 2 || first === null) return a;
    return isAhead ? a + b - a * b : a * b;
  };

  return (world) => {
    // The side's best three cards, and the best of those that can still go in this trick.
    let [top, second, third, playable] = [NO_CARD, NO_CARD, NO_CARD, NO_CARD];
    for (let at = 0; at < seats.length; at++) {
      const { cards, ranks } = world[seats[at]!]!;
      for (let index = 0; index < HAND_SIZE; index++) {
        if (gone[cards[index]!]) continue;
        const rank = ranks[index]!;
        if (isToPlay[at] && rank > playable) playable = rank;
        if (rank <= third) continue;
        third = Math.min(rank, second);
        second = Math.max(second, Math.min(rank, top));
        top = Math.max(top, rank);
      }
    }
    const kept = chanceOf(ours, top, second);
    if (playable <= ours) return kept;
    if (playable < top)
      return Math.max(kept, chanceOf(playable, top, playable < second ? second : third));
    return Math.max(
      kept,
      chanceOf(top, second, third),
      chanceOf(Math.max(ours, second), top, third),
    );
  };
}
