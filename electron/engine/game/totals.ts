/** A number a side: thirds in Tresette, game points in Chiamata, points in Truco. */
export type Totals = readonly number[];

export function addTotals(totals: Totals, credit: Totals): number[] {
  return totals.map((total, side) => total + (credit[side] ?? 0));
}

/** `amount` for one side and nothing for the others. */
export function creditTo(side: number, amount: number, sides: number): number[] {
  const credit = new Array<number>(sides).fill(0);
  credit[side] = amount;
  return credit;
}

/** The side that alone has the highest total. */
export function soleLeader(totals: Totals): number | null {
  const highest = Math.max(...totals);
  const leader = totals.indexOf(highest);
  return leader === totals.lastIndexOf(highest) ? leader : null;
}

/** The side that alone has the highest total, once that total has reached `target`. */
export function winnerAt(totals: Totals, target: number): number | null {
  return Math.max(...totals) >= target ? soleLeader(totals) : null;
}
