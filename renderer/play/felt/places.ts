import type { Seat } from '#engine/game/seats';
import type { Company } from '../company';

export interface Place {
  /** From −1 to 1 across the table, and from the far edge to the near one. */
  readonly x: number;
  readonly y: number;
  /** Where its card lies in the trick, in card widths and heights from the middle. */
  readonly cardX: number;
  readonly cardY: number;
  /** The side of its name on which it speaks. */
  readonly speaks: 'left' | 'right' | 'below';
}

const NEAR: Place = { x: 0, y: 1, cardX: 0, cardY: 0.52, speaks: 'right' };
const FAR: Place = { x: 0, y: -1, cardX: 0, cardY: -0.52, speaks: 'right' };

function mirrored(place: Place): Place {
  const speaks = place.speaks === 'right' ? 'left' : place.speaks;
  return { ...place, x: -place.x, cardX: -place.cardX, speaks };
}

const RIGHT_OF_THREE: Place = { x: 1, y: -0.45, cardX: 0.65, cardY: -0.52, speaks: 'below' };
const RIGHT_OF_FOUR: Place = { x: 1, y: -0.25, cardX: 1.15, cardY: 0, speaks: 'below' };
const RIGHT_OF_FIVE: Place = { x: 1, y: 0.1, cardX: 1.2, cardY: 0.52, speaks: 'below' };
const FAR_OF_FIVE: Place = { x: 0.4, y: -1, cardX: 0.65, cardY: -0.52, speaks: 'right' };
const LOWER_OF_SIX: Place = { x: 1, y: 0.3, cardX: 1.1, cardY: 0.52, speaks: 'below' };
const UPPER_OF_SIX: Place = { x: 1, y: -1, cardX: 1.1, cardY: -0.52, speaks: 'below' };

/** Anticlockwise from the near edge, by the number of seats. */
const PLACES: Readonly<Record<number, readonly Place[]>> = {
  2: [NEAR, FAR],
  3: [NEAR, RIGHT_OF_THREE, mirrored(RIGHT_OF_THREE)],
  4: [NEAR, RIGHT_OF_FOUR, FAR, mirrored(RIGHT_OF_FOUR)],
  5: [NEAR, RIGHT_OF_FIVE, FAR_OF_FIVE, mirrored(FAR_OF_FIVE), mirrored(RIGHT_OF_FIVE)],
  6: [NEAR, LOWER_OF_SIX, UPPER_OF_SIX, FAR, mirrored(UPPER_OF_SIX), mirrored(LOWER_OF_SIX)],
};

export function placeOf(seat: Seat, { sitters: { length }, nearSeat }: Company): Place {
  return PLACES[length]?.[(seat - nearSeat + length) % length] ?? NEAR;
}

export function placeStyle({ x, y, cardX, cardY }: Place): Record<string, number> {
  return { '--x': x, '--y': y, '--card-x': cardX, '--card-y': cardY };
}
