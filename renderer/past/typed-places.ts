// The list that grows as a final order is typed.

export interface TypedPlace {
  place: number | null;
  teamName: string;
  points: number | null;
  people: { readonly id: number; readonly name: string }[];
}

export function nextPlace(places: readonly TypedPlace[]): number {
  return Math.max(places.length, places.at(-1)?.place || 0) + 1;
}

/** The last, while it waits for a partner. */
export function shortSide(places: readonly TypedPlace[], size: number): TypedPlace | undefined {
  const last = places.at(-1);
  return last && last.people.length > 0 && last.people.length < size ? last : undefined;
}

/** Those typed on one line are one side, however many they are. */
export function addPerson(
  places: TypedPlace[],
  { id, name }: TypedPlace['people'][number],
  { size, placeOnLine }: { size: number; placeOnLine?: number },
): void {
  const side = placeOnLine === undefined ? shortSide(places, size) : placeOnLine && places.at(-1);
  if (side) side.people.push({ id, name });
  else
    places.push({ place: nextPlace(places), teamName: '', points: null, people: [{ id, name }] });
}

/** The two sides change over, and the places stay where they are. */
export function movedUp(places: readonly TypedPlace[], index: number): TypedPlace[] {
  const [above, own] = [places[index - 1], places[index]];
  if (!above || !own) return [...places];
  return places.toSpliced(
    index - 1,
    2,
    { ...own, place: above.place },
    { ...above, place: own.place },
  );
}

export function without(places: readonly TypedPlace[], index: number): TypedPlace[] {
  const freed = places[index]?.place ?? Infinity;
  return places
    .toSpliced(index, 1)
    .map((side) => (side.place && side.place > freed ? { ...side, place: side.place - 1 } : side));
}
