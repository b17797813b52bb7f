// For dates that are SQL expressions. The first two are as in `engine/dates.ts`.

export function firstDayOf(date: string): string {
  return `substr(${date} || '-01-01', 1, 10)`;
}

export function lastDayOf(date: string): string {
  return `substr(${date} || '-12-31', 1, 10)`;
}

/**
 * A condition on a row of `people`. `day` is only read for those who joined. Retiring, or being
 * made anonymous, changes nothing of the past.
 */
export function wasMemberOn(day: string): string {
  return `(status <> 'guest' AND NOT was_guest AND (joined_on IS NULL OR joined_on <= ${day}))`;
}
