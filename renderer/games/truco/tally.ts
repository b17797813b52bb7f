const STROKES_IN_A_SQUARE = 5;

export interface TallyHalf {
  /** Null in a game that is not counted in halves. */
  readonly name: 'malas' | 'buenas' | null;
  /** The strokes drawn in each square, and those that it has room for. */
  readonly squares: readonly { readonly drawn: number; readonly room: number }[];
}

/** Each half starts a new square. The odd point of an odd target is among the buenas. */
export function tallyOf(total: number, target: number | null): TallyHalf[] {
  if (target === null || target < 2) {
    return [{ name: null, squares: squaresOf(total, target ?? total) }];
  }
  const half = Math.floor(target / 2);
  return [
    { name: 'malas', squares: squaresOf(total, half) },
    { name: 'buenas', squares: squaresOf(total - half, target - half) },
  ];
}

function squaresOf(strokes: number, capacity: number): TallyHalf['squares'] {
  return Array.from({ length: Math.ceil(capacity / STROKES_IN_A_SQUARE) }, (_, square) => {
    const before = square * STROKES_IN_A_SQUARE;
    const room = Math.min(STROKES_IN_A_SQUARE, capacity - before);
    return { drawn: Math.max(0, Math.min(room, strokes - before)), room };
  });
}
