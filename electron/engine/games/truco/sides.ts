import type { Seat } from '../../game/seats';
import type { TrucoRules } from './vocabulary';

export const SIDES = 2;
/** The hands for two that make a deal of pica-pica. */
export const DUELS = 3;

export function hasPicaPica({ picaPica }: TrucoRules, seats: number): boolean {
  return picaPica && seats === DUELS * SIDES;
}

export function sideOf(seat: Seat): number {
  return seat % SIDES;
}

export function opposingSide(seat: Seat): number {
  return sideOf(seat + 1);
}

export function areOpponents(a: Seat, b: Seat): boolean {
  return sideOf(a) !== sideOf(b);
}

/** These seats in order of play, beginning with `first` or the next one after it. */
export function goingRound(seats: readonly Seat[], first: Seat): Seat[] {
  const inOrder = seats.toSorted((a, b) => a - b);
  return [...inOrder.filter((seat) => seat >= first), ...inOrder.filter((seat) => seat < first)];
}
