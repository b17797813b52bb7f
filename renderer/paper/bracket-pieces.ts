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
  if (!run[0]) return [];
  const parts = Math.ceil(run[0].slots.length / 2 ** (depth - 1));
  const pieces = Array.from({ length: parts }, (_, index) => ({
    part: index + 1,
    parts,
    columns: run.map(({ name, slots }) => {
      const share = slots.length / parts;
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
