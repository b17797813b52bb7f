// `firstDayOf` and `lastDayOf` of `engine/dates.ts`, for a date that is an SQL expression.

export function firstDayOf(date: string): string {
  return `substr(${date} || '-01-01', 1, 10)`;
}

export function lastDayOf(date: string): string {
  return `substr(${date} || '-12-31', 1, 10)`;
}
