// Which of a seat's cards in one suit need trying at all.
import { distinctCards, highest, lowest } from '../core/masks';
import type { OpenDeal } from './open-deal';

export class Candidates {
  /** What the last choice depends on. */
  pins = 0;

  constructor(private readonly deal: OpenDeal) {}

  /**
   * Cards with none of the `others` between them rank alike, so only one of each value is tried.
   * If the trick is settled, only the richest is tried among those sure to be `won`, and the
   * cheapest among those sure to be `lost`: what is kept back can gain no more than it costs now.
   */
  among(suit: number, mine: number, others: number, won: number, lost: number): number {
    const { values, pins, topsCount } = this.deal;
    const distinct = distinctCards(mine, mine | others, topsCount);
    let kept = distinct;
    let low = lowest(distinct);
    this.pins = 0;
    for (let rest = distinct & (distinct - 1); rest; rest &= rest - 1) {
      const high = lowest(rest);
      const span = (1 << high) - (1 << low);
      if (others & span || !((won | lost) & span)) {
        low = high;
        continue;
      }
      const gain = values[high]! - values[low]!;
      const prefersHigh = won & span ? gain > 0 : gain < 0;
      this.pins |= pins.of(suit * 16 + low) | pins.of(suit * 16 + high);
      kept ^= 1 << (prefersHigh ? low : high);
      if (prefersHigh) low = high;
    }
    return kept;
  }
}

/** The highest of the cards that the one of `rank` is tried on behalf of. */
export function topOfRun(rank: number, mine: number, others: number, tier: number): number {
  const above = others & (-1 << rank);
  return highest((mine & tier & ((above & -above) - 1)) | (1 << rank));
}
