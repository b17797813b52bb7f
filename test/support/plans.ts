/** `A1 B2 B1 -`: the first of group A meets the second of B, and the first of B has a bye. */
export function layoutOf(slots: string) {
  return slots
    .split(' ')
    .map((slot) =>
      slot === '-' ? null : { group: slot.charCodeAt(0) - 64, place: Number(slot.slice(1)) },
    );
}
