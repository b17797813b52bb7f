import { FILE_KINDS, type FileKind } from '#engine/exchange/vocabulary';
import { required } from '#engine/refusal';
import type { Grid } from './grid';
import { layOut } from './layout';
import { SHAPES } from './shapes';

/** What the screen from which the user came adds to a kind that fits at all. */
const EXPECTATION = 0.15;
const CLOSE = 0.11;
/** Enough rows to tell the kind by. */
const SAMPLED_ROWS = 400;

export interface KindGuess {
  readonly kind: FileKind;
  /** Another kind fits nearly as well, or none fits at all. */
  readonly isDoubtful: boolean;
}

export function guessKind(all: readonly Grid[], expected?: FileKind): KindGuess {
  const grids = all.map((grid) => ({ ...grid, rows: grid.rows.slice(0, SAMPLED_ROWS) }));
  const [best, second] = FILE_KINDS.map((kind) => {
    const fit = SHAPES[kind].fit(layOut({ kind, grids }));
    return { kind, fit: fit > 0 && kind === expected ? fit + EXPECTATION : fit };
  }).sort((a, b) => b.fit - a.fit);
  const { kind, fit } = required(best);
  if (fit === 0) return { kind: expected ?? 'results', isDoubtful: true };
  return { kind, isDoubtful: fit - (second?.fit ?? 0) < CLOSE };
}
