/** 1 for the highest; equal values share a place, as in 1, 1, 3. */
export function placesOf(values: readonly number[]): number[] {
  return values.map((value) => 1 + values.filter((other) => other > value).length);
}

/** Ranks by the first values, and sides level on those by the second. */
export function placesThenBy(first: readonly number[], second: readonly number[]): number[] {
  const secondPlaces = placesOf(second);
  return placesOf(first.map((value, side) => value * first.length - (secondPlaces[side] ?? 0)));
}

/** The side that alone holds first place. */
export function soleFirst(places: readonly number[]): number | null {
  const first = places.indexOf(1);
  return first >= 0 && first === places.lastIndexOf(1) ? first : null;
}
