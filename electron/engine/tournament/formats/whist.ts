// Whist tournaments: over a full cycle everyone partners everyone once and opposes everyone twice.

import { range } from '../../lists';

/**
 * A first round for each field, four to a table and partners side by side; in a field of 4n + 1
 * the last rests. Every other round comes from adding one number to each player's.
 */
const FIRST_ROUNDS: Readonly<Record<number, readonly number[]>> = {
  4: [0, 1, 2, 3],
  5: [2, 0, 4, 3, 1],
  8: [2, 1, 6, 3, 0, 5, 4, 7],
  9: [1, 8, 2, 7, 4, 5, 6, 0, 3],
  12: [11, 2, 8, 0, 5, 4, 1, 6, 7, 9, 3, 10],
  13: [0, 3, 2, 9, 10, 8, 5, 6, 11, 7, 12, 4, 1],
  16: [1, 0, 5, 14, 12, 4, 9, 11, 2, 6, 15, 8, 10, 7, 13, 3],
  17: [5, 6, 1, 15, 13, 2, 4, 8, 12, 14, 16, 11, 10, 3, 0, 9, 7],
  20: [7, 5, 19, 16, 11, 6, 0, 13, 18, 2, 12, 3, 8, 4, 1, 9, 10, 17, 15, 14],
  21: [5, 6, 15, 13, 11, 7, 10, 3, 2, 17, 18, 8, 19, 16, 12, 0, 20, 4, 1, 14, 9],
  24: [3, 18, 7, 21, 4, 2, 6, 19, 17, 14, 8, 1, 15, 9, 10, 23, 20, 16, 5, 0, 12, 13, 11, 22],
  25: [10, 13, 21, 5, 22, 23, 12, 19, 3, 1, 24, 16, 2, 15, 9, 14, 4, 0, 6, 20, 18, 8, 17, 11, 7],
};

/** The full cycle that begins with `first`, in the same notation; empty for other fields. */
export function whistCycle<T>(first: readonly T[]): T[][] {
  const pattern = FIRST_ROUNDS[first.length];
  if (!pattern) return [];
  const rounds = first.length % 4 === 0 ? first.length - 1 : first.length;
  return range(rounds).map((step) =>
    pattern.map((player) => first[pattern.indexOf(moved(player, step, rounds))] as T),
  );
}

function moved(player: number, step: number, rounds: number): number {
  // In a field of 4n one player keeps their seat.
  if (player === rounds) return player;
  // Nine have no cycle in one ring; they turn as a grid of three by three.
  if (rounds === 9) {
    return ((player + step) % 3) + 3 * ((Math.floor(player / 3) + Math.floor(step / 3)) % 3);
  }
  return (player + step) % rounds;
}
