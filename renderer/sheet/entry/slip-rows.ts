// A slip as its form holds it: a row a game.
import type { GameView, SheetView } from '#club/sheets/view';
import type { SlipGame } from '#engine/sheet/slip';
import type { ScoreUnit } from '#engine/thirds';
import { formatScore } from '#engine/vocabulary';

export interface SlipRow {
  scores: string[];
  stopped: boolean;
  /** Where only the winner is known. A score that is typed takes its place. */
  won: { winner: number; wholeMatch: boolean } | null;
}

export function writtenRows(sheet: SheetView, unit: ScoreUnit): SlipRow[] {
  return sheet.slip.map(({ measure }, index) =>
    rowOf(
      sheet.games.find(({ number }) => number === index + 1),
      { ...sheet, measure },
      unit,
    ),
  );
}

function rowOf(
  game: GameView | undefined,
  { sides, measure }: Pick<SheetView, 'sides' | 'measure'>,
  unit: ScoreUnit,
): SlipRow {
  const ending = game?.ending;
  const totals = game?.state === 'finished' ? game.totals : null;
  const spelt = (total: number): string =>
    unit === 'thirds' ? String(total) : formatScore(total, measure);
  return {
    scores: totals?.map(spelt) ?? sides.map(() => ''),
    stopped:
      ending?.kind === 'clock' || (!!ending && 'stopped' in ending && ending.stopped === true),
    won:
      ending?.kind === 'winner' ? { winner: ending.side, wholeMatch: !!ending.wholeMatch } : null,
  };
}

/** Whether the first game's fields, and no others, hold what can only be the games won: `2-1`. */
export function holdsGamesAlone([first, ...later]: readonly SlipRow[], sheet: SheetView): boolean {
  const isCount = (text: string): boolean =>
    /^\s*\d+\s*$/.test(text) && Number(text) <= sheet.mostGames;
  const isLow = first !== undefined && !first.stopped && first.scores.every(isCount);
  return sheet.lowScoreMeansGames && isLow && !later.some(isFilled);
}

export function hasScore({ scores }: Pick<SlipRow, 'scores'>): boolean {
  return scores.some((text) => text.trim() !== '');
}

export function isFilled(row: SlipRow | undefined): boolean {
  return row !== undefined && (row.won !== null || hasScore(row));
}

export function swapped({ scores, stopped, won }: SlipRow): SlipRow {
  return { scores: scores.toReversed(), stopped, won: won && { ...won, winner: 1 - won.winner } };
}

export function slipGame(row: SlipRow): SlipGame {
  return row.won && !hasScore(row)
    ? { ...row.won }
    : { scores: [...row.scores], stopped: row.stopped };
}
