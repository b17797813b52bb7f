import { pointsTaken, POINTS_IN_A_DEAL, SEATINGS, seatsFor } from './scoring';
import { perdere } from './definition';

export interface PerdereBook {
  readonly target: number;
  readonly points: number;
  readonly tables: readonly {
    readonly sides: number;
    readonly seats: number;
    readonly handSize: number;
  }[];
  /** A deal for four, whose last trick went to the last of them. */
  readonly example: readonly { readonly thirds: number; readonly points: number }[];
}

const EXAMPLE = [10, 8, 7, 7];

export function perdereBook(): PerdereBook {
  const usual = perdere.rules.parse({ game: perdere.game });
  const points = pointsTaken(EXAMPLE, EXAMPLE.length - 1);
  return {
    target: usual.target,
    points: POINTS_IN_A_DEAL,
    tables: SEATINGS.toSorted((a, b) => a.sides - b.sides).map(({ sides }) => ({
      sides,
      seats: seatsFor(sides),
      handSize: perdere.play.dealShape({ ...usual, sides }).handSize,
    })),
    example: EXAMPLE.map((thirds, side) => ({ thirds, points: points[side] ?? 0 })),
  };
}
