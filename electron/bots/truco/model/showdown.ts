// Who takes the tricks when both hands lie open and are played as well as they can be.

/** A hand's ranks: the cards played, in order, then those still held, from low to high. */
export type Line = Int8Array;

/** For each of three places, a bit for each of the eight sets of places that it is in. */
const SETS_WITH = [0b10101010, 0b11001100, 0b11110000];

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

/**
 * A bit for each of the pie's ranks, from low to high, that is an outclassed answer to the first card:
 * another takes the tricks whenever it does, and more often. `kept` is each pair that the mano may hide.
 */
export function outclassedAnswers(
  led: number,
  kept: readonly number[],
  own: readonly number[],
): number {
  // A bit for each set of answers that is just the set that wins against some pair.
  let seen = 0;
  for (let at = 0; at < kept.length; at += 2) {
    let winners = 0;
    for (let place = 0; place < own.length; place++) {
      const [low, high] = [own[place === 0 ? 1 : 0]!, own[place === 2 ? 1 : 2]!];
      if (!manoWinsRest(led - own[place]!, kept[at]!, kept[at + 1]!, low, high))
        winners |= 1 << place;
    }
    seen |= 1 << winners;
  }
  let outclassed = 0;
  for (let place = 0; place < own.length; place++) {
    const wins = seen & SETS_WITH[place]!;
    const isOutclassed = SETS_WITH.some((sets) => (wins & ~sets) === 0 && (seen & sets) !== wins);
    if (isOutclassed) outclassed |= 1 << place;
  }
  return outclassed;
}
