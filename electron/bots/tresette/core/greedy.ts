// Greedy: the lower levels' rules of thumb, and a baseline. It never changes, so that figures stay comparable.
import { COUNT, FULL_SUIT, highest, lowest, NO_SLOT, TWO, type Slot } from './masks';
import type { Position } from './position';
import { ALLY, relationTo } from './relations';

const BELOW_THE_TWO = (1 << TWO) - 1;
/** The cards under consideration, by suit. */
const considered = new Int32Array(4);

export function greedyCard(position: Position): Slot {
  if (position.onTable === 0) return lead(position);
  const { ledSuit, bestRank } = position;
  const last = position.onTable === position.layout.seats - 1;
  let card = NO_SLOT;
  if (relationTo(position, position.winner) !== ALLY) {
    const beating = FULL_SUIT << (bestRank + 1);
    const safe = last ? beating : beating & masters(position, ledSuit);
    card = pick(consider(position, safe, ledSuit), true);
  } else if (last || position.outstanding(ledSuit) >> bestRank === 0) {
    card = richestGift(position);
  }
  return card === NO_SLOT ? pick(consider(position, FULL_SUIT), false) : card;
}

/** The richest legal card that is not a 2 or a 3, if there is one. */
function richestGift(position: Position): Slot {
  return pick(consider(position, BELOW_THE_TWO), true);
}

function lead(position: Position): Slot {
  const first = position.turn * 4;
  let longest = 0;
  for (let suit = 0; suit < 4; suit++) {
    const held = position.hands[first + suit]!;
    considered[suit] = held & masters(position, suit);
    if (COUNT[held]! > COUNT[position.hands[first + longest]!]!) longest = suit;
  }
  const master = pick(position, true);
  return master === NO_SLOT ? pick(consider(position, FULL_SUIT, longest), false) : master;
}

/** The ranks of a suit that no card in another hand can beat. */
function masters(position: Position, suit: number): number {
  return FULL_SUIT << (highest(position.outstanding(suit)) + 1);
}

function consider(position: Position, ranks: number, onlySuit = -1): Position {
  for (let suit = 0; suit < 4; suit++) {
    considered[suit] = onlySuit < 0 || suit === onlySuit ? position.playable(suit) & ranks : 0;
  }
  return position;
}

/** The richest or cheapest card considered. Ties go to the lower rank, then the earlier suit. */
function pick({ layout }: Position, richest: boolean): Slot {
  let best = NO_SLOT;
  let bestOrder = 1000;
  for (let suit = 0; suit < 4; suit++) {
    for (let rest = considered[suit]!; rest; rest &= rest - 1) {
      const rank = lowest(rest);
      const order = layout.values[rank]! * (richest ? -16 : 16) + rank;
      if (order >= bestOrder) continue;
      bestOrder = order;
      best = suit * 16 + rank;
    }
  }
  return best;
}
