import { inflateSync } from 'node:zlib';
import { choiceCount, isAmong, type Policy } from './model/choices';
import { CELL_COUNT, firstCell } from './model/situations';
import { CLUB_STYLE, playInStyle } from './styles';

/** A weight for each choice of each situation. A row of zeros was met too seldom to be learnt. */
export type Strategy = Uint8Array;

export function unpackStrategy(packed: string): Strategy {
  const strategy = inflateSync(Buffer.from(packed, 'base64'));
  if (strategy.length !== CELL_COUNT) throw new Error('The Truco strategy must be trained again');
  return strategy;
}

export function playByStrategy(strategy: Strategy): Policy {
  const byRuleOfThumb = playInStyle(CLUB_STYLE);
  return (table, spot, sensible, weights) => {
    const first = firstCell(table, spot, sensible);
    let total = 0;
    for (let choice = 0; choice < choiceCount(spot); choice++) {
      if (isAmong(sensible, choice)) total += weights[choice] = strategy[first + choice]!;
    }
    if (total === 0) byRuleOfThumb(table, spot, sensible, weights);
  };
}
