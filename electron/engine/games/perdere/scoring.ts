// The count of a deal a perdere, shared by the card table, the sheet and the bots.
import { cardOf, type Card } from '../../cards/card';
import type { Seating } from '../../game/seats';
import { winnerAt, type Totals } from '../../game/totals';
import { sum } from '../../lists';
import { pointsToThirds, THIRDS_PER_POINT } from '../../thirds';

export const POINTS_IN_A_DEAL = 11;

/** The usual one first. */
export const SEATINGS: readonly Seating[] = [
  { sides: 4, sideSizes: [1] },
  { sides: 2, sideSizes: [2] },
  { sides: 3, sideSizes: [1] },
  { sides: 5, sideSizes: [1] },
];

export function seatsFor(sides: number): number {
  return sides === 2 ? 4 : sides;
}

/** Forty cards do not go into three hands. */
export function leftOutBy(sides: number): Card[] {
  return sides === 3 ? [cardOf('clubs', 4)] : [];
}

/** Whole points, from the thirds that each side took. The last trick takes whatever is left. */
export function pointsTaken(thirds: Totals, lastTrick: number): number[] {
  const points = thirds.map((taken) => Math.floor(taken / THIRDS_PER_POINT)).with(lastTrick, 0);
  return points.with(lastTrick, POINTS_IN_A_DEAL - sum(points));
}

/** In thirds. A side that takes all 11 scores nothing, and every other side scores 11. */
export function creditPoints(points: readonly number[]): number[] {
  const isCappotto = points.includes(POINTS_IN_A_DEAL);
  return points.map((taken) => pointsToThirds(isCappotto ? POINTS_IN_A_DEAL - taken : taken));
}

export function perdereWinner(totals: Totals, target: number): number | null {
  return winnerAt(totals, pointsToThirds(target), 'lower');
}
