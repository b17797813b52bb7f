import type { BracketColumn } from '#club/tournaments/views/bracket';

export interface BracketPiece {
  readonly columns: readonly BracketColumn[];
  /** Its number from the top among the pieces of the same rounds, from 1. */
  readonly part: number;
  readonly parts: number;
}

/** Cuts a bracket into pieces of at most `depth` rounds, each as tall as a knockout of that many. */
export function bracketPieces(columns: readonly BracketColumn[], depth: number): BracketPiece[] {
  const run = columns.slice(0, depth);
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last) return [];
  // A match of the last round stays on one piece with all those that feed it.
  const height = first.slots.length / last.slots.length;
  const trees = Math.max(1, Math.floor(2 ** (depth - 1) / height));
  const parts = Math.ceil(last.slots.length / trees);
  const pieces = Array.from({ length: parts }, (_, index) => ({
    part: index + 1,
    parts,
    columns: run.map(({ name, slots }) => {
      const share = (trees * slots.length) / last.slots.length;
      return { name, slots: slots.slice(index * share, (index + 1) * share) };
    }),
  }));
  return [...pieces, ...bracketPieces(columns.slice(depth), depth)];
}

/** An A4 page of so many rounds holds a name of so many characters in a line, and so many lines. */
const PAGE_LAYOUTS = [
  { rounds: 4, characters: 19, lines: 2 },
  { rounds: 3, characters: 27, lines: 5 },
];
const FEWEST_ROUNDS = 2;

/** Longer names need wider and taller boxes, so that fewer rounds fit on a page. */
export function roundsOnPage(names: readonly string[]): number {
  const fitting = PAGE_LAYOUTS.find(({ characters, lines }) =>
    names.every((name) => {
      const rows = name.split(' / ').map(({ length }) => Math.ceil(length / characters));
      return rows.reduce((total, count) => total + count) <= lines;
    }),
  );
  return fitting?.rounds ?? FEWEST_ROUNDS;
}
