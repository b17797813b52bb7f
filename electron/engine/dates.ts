// Dates are `YYYY-MM-DD` and belong to no time zone, so they are reckoned in UTC.

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** Of a moment given in milliseconds since 1970. */
export function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return dateAt(Date.parse(date) + days * DAY_MS);
}
