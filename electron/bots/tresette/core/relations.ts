import { NOBODY, type Position } from './position';

const FOE = 0;
export const ALLY = 1;
/** A second kind of opponent: the one who plays just before, or one whose side is still secret. */
const OTHER = 2;

/** What `seat` is to the seat to play, as far as that seat can know. */
export function relationTo(position: Position, seat: number): number {
  const { turn, sides, caller } = position;
  if (caller === NOBODY) {
    if (sides[seat] === sides[turn]) return ALLY;
    return seat === turn + 1 || seat + position.layout.seats === turn + 1 ? FOE : OTHER;
  }
  if (position.isGone(position.called) || position.holds(turn, position.called)) {
    return sides[seat] === sides[turn] ? ALLY : FOE;
  }
  return seat === caller ? FOE : OTHER;
}
