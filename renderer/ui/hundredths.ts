/** Of a typed amount or percentage, as a whole number. An empty field is 0. */
export function hundredths(value: number | null): number {
  return Math.round((value ?? 0) * 100);
}
