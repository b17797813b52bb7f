import { inflateSync } from 'node:zlib';
import { MASTER_ASPECTS } from './model/aspects';
import { MOST_CHOICES, type Policy } from './model/choices';
import { Layout, soften } from './model/layout';

/** The score of each choice in each row of a layout's tables. */
export interface Strategy {
  readonly layout: Layout;
  readonly cells: Float32Array;
}

/** Scores are stored as whole numbers of this. */
export const SCORE_STEP = 1 / 8;
/** Training keeps every choice alive. One that it leaves rarer than this is not worth making. */
const RAREST_CHOICE = 0.03;

export function unpackStrategy(packed: string): Strategy {
  const layout = new Layout(MASTER_ASPECTS);
  const steps = new Int8Array(inflateSync(Buffer.from(packed, 'base64')));
  if (steps.length !== layout.cellCount)
    throw new Error('The Truco strategy must be trained again');
  return { layout, cells: new Float32Array(steps).map((step) => step * SCORE_STEP) };
}

export function playByStrategy({ layout, cells }: Strategy): Policy {
  return (table, spot, sensible, weights) => {
    layout.score(cells, table, spot, sensible, weights);
    soften(weights, sensible);
    for (let choice = 0; choice < MOST_CHOICES; choice++) {
      if (weights[choice]! < RAREST_CHOICE) weights[choice] = 0;
    }
  };
}
