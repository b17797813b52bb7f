import type { DataTable, TableCell } from '#engine/exchange/vocabulary';
import { isInThirds, type Measure } from '#engine/vocabulary';

/** A table, and the same as lines that read well on a phone. */
export interface Section extends DataTable {
  readonly lines: readonly string[];
  /** The column that names the row. */
  readonly nameColumn?: number;
  readonly note?: string;
}

/** Something to send out of the club, already in the user's language. */
export interface Report {
  readonly title: string;
  readonly subtitle: string;
  readonly sections: readonly Section[];
}

export function scoreCell(score: number | null, measure: Measure): TableCell {
  return score !== null && isInThirds(measure) ? { thirds: score } : score;
}
