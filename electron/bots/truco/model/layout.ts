// A strategy is a sum of small tables. Each looks at one aspect of a decision, and scores its choices.

import { MOST_CHOICES, choiceCount, isAmong } from './choices';
import { CLUE_LIMIT, cluesAt } from './clues';
import type { HandInPlay } from './hand-in-play';
import { SPOTS, type Spot } from './spots';

/** A clue, sorted into bands of which each but the first starts at a step. */
export interface Scale {
  readonly clue: number;
  readonly steps: readonly number[];
}

/** One table: it has a row for each context, and each combination of bands. */
export interface Aspect {
  readonly kind: Spot['kind'];
  readonly context: (spot: Spot) => unknown;
  readonly scales: readonly Scale[];
}

interface Plan {
  /** Each aspect's first cell for the spot. */
  readonly starts: number[];
  /** For each aspect in turn, its number of scales, and then each one's clue and place in `rows`. */
  readonly recipe: number[];
}

export class Layout {
  readonly cellCount: number;
  /** Where the rows that were last scored start. */
  readonly found: Int32Array;
  private readonly plans: Plan[];
  /** For each scale and value of its clue, what that adds to the number of the row. */
  private readonly rows: Int32Array;

  /** Aspects added at the end leave the cells of the others where they were. */
  constructor(aspects: readonly Aspect[]) {
    const recipes: Record<Spot['kind'], number[]> = { envido: [], truco: [], card: [] };
    const rows: number[] = [];
    this.plans = SPOTS.map(({ kind }) => ({ starts: [], recipe: recipes[kind] }));
    let cellCount = 0;
    for (const { kind, context, scales } of aspects) {
      let rowCount = 1;
      recipes[kind].push(scales.length);
      for (const { clue, steps } of scales) {
        recipes[kind].push(clue, rows.length);
        for (let value = 0; value < CLUE_LIMIT; value++) {
          rows.push(rowCount * steps.filter((step) => step <= value).length);
        }
        rowCount *= steps.length + 1;
      }
      const starts = new Map<string, number>();
      for (const spot of SPOTS.filter((each) => each.kind === kind)) {
        const key = `${choiceCount(spot)} ${JSON.stringify(context(spot))}`;
        if (!starts.has(key)) {
          starts.set(key, cellCount);
          cellCount += rowCount * choiceCount(spot);
        }
        this.plans[spot.id]!.starts.push(starts.get(key)!);
      }
    }
    this.cellCount = cellCount;
    this.found = new Int32Array(aspects.length);
    this.rows = Int32Array.from(rows);
  }

  /** Adds up the score of each choice, and tells how many rows went into it. */
  score(
    cells: Float32Array,
    table: HandInPlay,
    spot: Spot,
    sensible: number,
    into: Float64Array,
  ): number {
    const { starts, recipe } = this.plans[spot.id]!;
    const { rows, found } = this;
    const clues = cluesAt(table, spot, sensible);
    const width = choiceCount(spot);
    for (let choice = 0; choice < MOST_CHOICES; choice++) into[choice] = 0;
    for (let aspect = 0, at = 0; aspect < starts.length; aspect++) {
      let row = 0;
      for (let left = recipe[at++]!; left > 0; left--, at += 2) {
        row += rows[recipe[at + 1]! + clues[recipe[at]!]!]!;
      }
      found[aspect] = starts[aspect]! + row * width;
    }
    for (let aspect = 0; aspect < starts.length; aspect++) {
      const first = found[aspect]!;
      for (let choice = 0; choice < width; choice++) into[choice]! += cells[first + choice]!;
    }
    return starts.length;
  }
}

/** Turns scores into probabilities over `choices`: one more makes a choice e times as likely. */
export function soften(scores: Float64Array, choices: number): void {
  let top = -Infinity;
  for (let choice = 0; choice < MOST_CHOICES; choice++) {
    if (isAmong(choices, choice) && scores[choice]! > top) top = scores[choice]!;
  }
  let total = 0;
  for (let choice = 0; choice < MOST_CHOICES; choice++) {
    const gap = scores[choice]! - top;
    total += scores[choice] = !isAmong(choices, choice) ? 0 : gap === 0 ? 1 : Math.exp(gap);
  }
  for (let choice = 0; choice < MOST_CHOICES; choice++) scores[choice]! /= total;
}
