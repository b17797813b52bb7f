// The arithmetic of a line chart.

const STEPS = [1, 2, 5, 10];
const MOST_TICKS = 5;

/** Round numbers that enclose the values. */
export function ticksFor(values: readonly number[]): number[] {
  const low = Math.min(...values);
  const high = Math.max(low + 1, ...values);
  const rough = (high - low) / MOST_TICKS;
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
