import { required } from '../refusal';

/** Numbered from 0 in order of play, which is anticlockwise. Seat `n` is of side `n % sides`. */
export type Seat = number;

/** In place of a seat: someone who holds no cards, and knows only what the whole table knows. */
export const ONLOOKER: Seat = -1;

export interface Seating {
  /** Columns on the sheet. */
  readonly sides: number;
  /** How many players a side can have, the fewest first. */
  readonly sideSizes: readonly number[];
}

/** With the smallest sides, unless more `players` are known to be on one. */
export function seatsAt({ sides, sideSizes }: Seating, players = 0): number {
  return sides * (sideSizes.findLast((size) => size <= players) ?? required(sideSizes[0]));
}

export function nextSeat(seat: Seat, seats: number): Seat {
  return (seat + 1) % seats;
}

/** The deal passes to the next seat each time, also after a void one. `dealIndex` is from 0. */
export function dealerOf(firstDealer: Seat, dealIndex: number, seats: number): Seat {
  return (firstDealer + dealIndex) % seats;
}
