import { lowest, type Slot } from '../core/masks';
import type { Measure } from './dominance';

interface Playable<Self> {
  readonly tricksLeft: number;
  clone(): Self;
  copyFrom(other: Self): Self;
  playable(suit: number): number;
  play(slot: Slot): void;
}

/**
 * Plain alpha-beta over the last few tricks, for any way of scoring them. `worth` is undefined
 * while play goes on, and every seat that is not ours plays against us.
 */
export function minimax<Deal extends Playable<Deal>>(
  worth: (deal: Deal) => number | undefined,
  isOurTurn: (deal: Deal) => boolean,
): Measure<Deal> {
  const line: Deal[] = [];
  const after = (deal: Deal, slot: Slot, depth: number, least: number, most: number): number => {
    const next = (line[depth] ??= deal.clone()).copyFrom(deal);
    next.play(slot);
    let settled = worth(next);
    // The last trick plays itself, and needs no copies to go back to.
    while (settled === undefined && next.tricksLeft === 1) {
      next.play(onlyCard(next));
      settled = worth(next);
    }
    if (settled !== undefined) return settled;

    const ours = isOurTurn(next);
    for (let suit = 0; suit < 4; suit++) {
      for (let rest = next.playable(suit); rest && least < most; rest &= rest - 1) {
        const value = after(next, suit * 16 + lowest(rest), depth + 1, least, most);
        if (ours) least = Math.max(least, value);
        else most = Math.min(most, value);
      }
    }
    return ours ? least : most;
  };
  return (deal, slot) => after(deal, slot, 0, -Infinity, Infinity);
}

function onlyCard(deal: Playable<unknown>): Slot {
  let suit = 0;
  while (deal.playable(suit) === 0) suit++;
  return suit * 16 + lowest(deal.playable(suit));
}
