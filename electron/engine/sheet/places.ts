import { merit, type Direction } from '../vocabulary';

/** 1 for the best; equal values share a place, as in 1, 1, 3. */
export function placesOf(values: readonly number[], direction: Direction): number[] {
  const merits = values.map((value) => merit(value, direction));
  return merits.map((own) => 1 + merits.filter((other) => other > own).length);
}

/** Ranks by games won, and sides level on those by their scores. */
export function placesThenBy(
  won: readonly number[],
  scores: readonly number[],
  direction: Direction,
): number[] {
  const byScore = placesOf(scores, direction);
  const combined = won.map((games, side) => games * won.length - (byScore[side] ?? 0));
  return placesOf(combined, 'higher');
}

/** The side that alone holds first place. */
export function soleFirst(places: readonly number[]): number | null {
  const first = places.indexOf(1);
  return first >= 0 && first === places.lastIndexOf(1) ? first : null;
}
