// The arithmetic of a line chart.

const STEPS = [1, 2, 5, 10];
const MOST_TICKS = 5;

/** Round, whole numbers that enclose the values. */
export function ticksFor(values: readonly number[]): number[] {
  const low = Math.min(...values);
  const high = Math.max(low + 1, ...values);
  const rough = Math.max(1, (high - low) / MOST_TICKS);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * (STEPS.find((each) => each * unit >= rough) ?? 1);
  const first = Math.floor(low / step);
  const length = Math.ceil(high / step) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

/** Moves labels, given from the top down, until they are `gap` apart and none is below `floor`. */
export function spreadOut(wanted: readonly number[], gap: number, floor: number): number[] {
  let previous = -Infinity;
  const pushed = wanted.map((y) => (previous = Math.max(y, previous + gap)));
  return pushed.map((y, index) => Math.min(y, floor - (pushed.length - 1 - index) * gap));
}

/** Rising values, to scale between two edges. */
export function scaled(values: readonly number[], left: number, right: number): number[] {
  const [first = 0, last = 0] = [values[0], values.at(-1)];
  return values.map((value) => right - ((last - value) / (last - first || 1)) * (right - left));
}

/** The indices of those places that have room for a label, working back from the last. */
export function withRoom(places: readonly number[], gap: number): number[] {
  const chosen: number[] = [];
  let free = Infinity;
  for (const [index, place] of [...places.entries()].reverse()) {
    if (place > free) continue;
    chosen.unshift(index);
    free = place - gap;
  }
  return chosen;
}
