import type { Slot } from '../core/masks';
import type { Measure } from './dominance';

interface OpenDeal<Self> {
  readonly turn: number;
  clone(): Self;
  copyFrom(other: Self): Self;
  legalCards(): Slot[];
  play(slot: Slot): void;
}

/**
 * Plain alpha-beta over the last few tricks, for any way of scoring them. `worth` is undefined
 * while play goes on, and every seat that is not ours plays against us.
 */
export function minimax<Deal extends OpenDeal<Deal>>(
  worth: (deal: Deal) => number | undefined,
  isOurTurn: (deal: Deal) => boolean,
): Measure<Deal> {
  const line: Deal[] = [];
  const after = (deal: Deal, slot: Slot, depth: number, least: number, most: number): number => {
    const next = (line[depth] ??= deal.clone()).copyFrom(deal);
    next.play(slot);
    const settled = worth(next);
    if (settled !== undefined) return settled;
    const ours = isOurTurn(next);
    for (const reply of next.legalCards()) {
      const value = after(next, reply, depth + 1, least, most);
      if (ours) least = Math.max(least, value);
      else most = Math.min(most, value);
      if (least >= most) break;
    }
    return ours ? least : most;
  };
  return (deal, slot) => after(deal, slot, 0, -Infinity, Infinity);
}
