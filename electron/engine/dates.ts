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

/** A tournament from the past may be dated by its year alone, which sorts before that year's days. */
export function isYearAlone(date: string): boolean {
  return date.length === 4;
}

export function firstDayOf(date: string): string {
  return isYearAlone(date) ? `${date}-01-01` : date;
}

export function lastDayOf(date: string): string {
  return isYearAlone(date) ? `${date}-12-31` : date;
}

/** What tells apart the tournaments of one name, in any language: `Natale, 2026-12-25`. */
export function datedName({ name, date }: { name: string; date?: string | null }): string {
  return date ? `${name}, ${date}` : name;
}
