import { range } from '../lists';
import type { Rules, Variant } from '../vocabulary';

/** Numbered from 0 in order of play, which is anticlockwise. */
export type Seat = number;

/** In place of a seat: someone who holds no cards, and knows only what the whole table knows. */
export const ONLOOKER: Seat = -1;

interface Seating {
  readonly seats: number;
  /** Columns on the sheet. Chiamata's partnerships belong to the deal, so each seat has its own. */
  readonly sides: number;
}

const TRESETTE_SEATING: Record<Variant, Seating> = {
  partnership: { seats: 4, sides: 2 },
  mediatore: { seats: 4, sides: 2 },
  'two-player': { seats: 2, sides: 2 },
  terziglio: { seats: 3, sides: 3 },
  chiamata: { seats: 5, sides: 5 },
};
const TRUCO_SEATING: Seating = { seats: 2, sides: 2 };

function seatingOf(rules: Rules): Seating {
  return rules.game === 'truco' ? TRUCO_SEATING : TRESETTE_SEATING[rules.variant];
}

export function seatCount(rules: Rules): number {
  return seatingOf(rules).seats;
}

export function sideCount(rules: Rules): number {
  return seatingOf(rules).sides;
}

/** Whether the rules seat partners. Truco's do not, though with real cards it may have them. */
export function hasPartners(rules: Rules): boolean {
  return seatCount(rules) > sideCount(rules);
}

export function allSeats(rules: Rules): Seat[] {
  return range(seatCount(rules));
}

export function sideOfSeat(rules: Rules, seat: Seat): number {
  return seat % sideCount(rules);
}

export function seatsOfSide(rules: Rules, side: number): Seat[] {
  return allSeats(rules).filter((seat) => sideOfSeat(rules, seat) === side);
}

export function nextSeat(seat: Seat, seats: number): Seat {
  return (seat + 1) % seats;
}

/** The deal passes to the next seat each time, also after a void one. `dealIndex` is from 0. */
export function dealerOf(firstDealer: Seat, dealIndex: number, seats: number): Seat {
  return (firstDealer + dealIndex) % seats;
}
