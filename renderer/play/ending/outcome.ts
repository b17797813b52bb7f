import type { TableView } from '#club/play/view';

export interface Outcome {
  /** Null for a draw. */
  readonly winner: number | null;
  /** False while the match has another game to come. */
  readonly isFinal: boolean;
}

/** Of the game that has just ended at the table, if one has. */
export function outcomeOf({ due, scene, sheet, game }: TableView): Outcome | null {
  if (!scene) return null;
  if (due.kind === 'nothing') return { winner: sheet.winner, isFinal: true };
  if (due.kind !== 'game') return null;
  return { winner: sheet.games[game - 1]?.winner ?? null, isFinal: false };
}
