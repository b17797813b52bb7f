import type { OutputOf } from '#api/commands';
import type { PlayerRef } from '#club/study/players';
import { whoOf } from '../player';

export interface ListedPuzzle {
  readonly route: string;
  readonly isSolved: boolean;
}

export function listedStock(stock: OutputOf<'study.stock'> = []): ListedPuzzle[] {
  return stock.map(({ isSolved }, index) => ({ route: `/play/puzzles/${index + 1}`, isSolved }));
}

export function listedOwn(
  player: PlayerRef,
  own: OutputOf<'study.ownPuzzles'> = [],
): ListedPuzzle[] {
  const who = whoOf(player);
  return own.map(({ key, isSolved }) => ({ route: `/play/puzzles/${who}/${key}`, isSolved }));
}

/** The first unsolved one after `route`, going round; or with no route, the first of all. */
export function nextUnsolved(puzzles: readonly ListedPuzzle[], route?: string): string | undefined {
  const after = puzzles.findIndex((puzzle) => puzzle.route === route) + 1;
  return [...puzzles.slice(after), ...puzzles.slice(0, after)].find(
    (puzzle) => !puzzle.isSolved && puzzle.route !== route,
  )?.route;
}
