// Who takes the tricks when both hands lie open and are played as well as they can be.

/** A hand's ranks: the cards played, in order, then those still held, from low to high. */
export type Line = Int8Array;

/** After the first trick, `lead` is above 0 if the mano won it, and below 0 if it lost. */
function manoWinsRest(
  lead: number,
  manoLow: number,
  manoHigh: number,
  pieLow: number,
  pieHigh: number,
): boolean {
  if (lead > 0) return pieLow <= manoLow || pieHigh <= manoHigh;
  if (lead < 0) return manoLow > pieLow && manoHigh > pieHigh;
  return manoHigh === pieHigh ? manoLow >= pieLow : manoHigh > pieHigh;
}

function leadWins(mano: Line, led: number, pie: Line): boolean {
  const low = mano[led === 0 ? 1 : 0]!;
  const high = mano[led === 2 ? 1 : 2]!;
  return (
    manoWinsRest(mano[led]! - pie[0]!, low, high, pie[1]!, pie[2]!) &&
    manoWinsRest(mano[led]! - pie[1]!, low, high, pie[0]!, pie[2]!) &&
    manoWinsRest(mano[led]! - pie[2]!, low, high, pie[0]!, pie[1]!)
  );
}

function manoWinsAsLaid(lead: number, second: number, third: number): boolean {
  if (lead === 0) return (second || third) >= 0;
  const isSplit = lead * second < 0;
  return (isSplit ? third || lead : lead) > 0;
}

/** The pie is the dealer, who plays second. `plays` counts the cards played by both. */
export function manoWins(mano: Line, pie: Line, plays: number): boolean {
  if (plays === 0) {
    return leadWins(mano, 2, pie) || leadWins(mano, 1, pie) || leadWins(mano, 0, pie);
  }
  if (plays === 1) return leadWins(mano, 0, pie);

  const lead = mano[0]! - pie[0]!;
  if (plays === 2) return manoWinsRest(lead, mano[1]!, mano[2]!, pie[1]!, pie[2]!);
  const asLaid = manoWinsAsLaid(lead, mano[1]! - pie[1]!, mano[2]! - pie[2]!);
  if (plays > 3) return asLaid;

  // The second trick is led, and the other may answer with either card.
  return lead < 0
    ? asLaid || manoWinsAsLaid(lead, mano[2]! - pie[1]!, mano[1]! - pie[2]!)
    : asLaid && manoWinsAsLaid(lead, mano[1]! - pie[2]!, mano[2]! - pie[1]!);
}
