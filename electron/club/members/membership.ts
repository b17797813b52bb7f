// Who was a member on a given day. Retiring, or being made anonymous, changes nothing of the past.

/** A condition on a row of `people`. `day` is SQL too, and is only read for those who joined. */
export function wasMemberOn(day: string): string {
  return `(status <> 'guest' AND NOT was_guest AND (joined_on IS NULL OR joined_on <= ${day}))`;
}
