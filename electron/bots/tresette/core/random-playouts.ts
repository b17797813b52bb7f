import type { Dice } from '#bots/dice';
import { COUNT, NTH_RANK, slotsOf } from './masks';
import type { Position } from './position';

/** A card here is its value, its slot and its seat, so the highest of a trick names the winner. */
const SUIT_SHIFT = 7;
const VALUE_SHIFT = 9;
const CARD_BITS = (1 << VALUE_SHIFT) - 1;

/**
 * The mean thirds that `side` ends with when everyone plays any legal card, from the start of one
 * of the last ten tricks. A hand is a mask of its own cards, so that choosing takes no branch.
 */
export function meanOfRandomPlayouts(
  position: Position,
  side: number,
  playouts: number,
  dice: Dice,
): number {
  const { tricksLeft } = position;
  const { seats, trickValue, lastTrickValue } = position.layout;
  const { cards, suits } = numberHands(position);
  const held = new Int32Array(seats);
  let ours = 0;
  for (let seat = 0; seat < seats; seat++) ours |= +(position.sides[seat] === side) << seat;

  // A congruential generator in a local variable: its top bits are all that a choice needs.
  let state = dice.below(4096);
  let total = 0;
  for (let playout = 0; playout < playouts; playout++) {
    for (let seat = 0; seat < seats; seat++) held[seat] = (1 << tricksLeft) - 1;
    let leader = position.leader;
    let thirds = 0;
    for (let trick = 0; trick < tricksLeft; trick++) {
      const hand = held[leader]!;
      state = advance(state);
      const lead = anyOf(hand, state);
      held[leader] = hand ^ (1 << lead);
      let best = cards[leader * 16 + lead]!;
      let value = best >> VALUE_SHIFT;
      best &= CARD_BITS;
      const suit = best >> SUIT_SHIFT;
      // The order in which they follow makes no difference to players who look at nothing.
      for (let other = 0; other < seats - 1; other++) {
        const seat = other + ((leader - 1 - other) >>> 31);
        const all = held[seat]!;
        const following = all & suits[seat * 4 + suit]!;
        const cannotFollow = (following - 1) >> 31;
        const legal = following | (all & cannotFollow);
        state = advance(state);
        const chosen = anyOf(legal, state);
        held[seat] = all ^ (1 << chosen);
        const card = cards[seat * 16 + chosen]!;
        value += card >> VALUE_SHIFT;
        const margin = (card & CARD_BITS & ~cannotFollow) - best;
        best += margin & ~(margin >> 31);
      }
      leader = best & 7;
      thirds += (value + trickValue) & -((ours >> leader) & 1);
    }
    total += thirds + (lastTrickValue & -((ours >> leader) & 1));
  }
  return position.takenBy(side) + total / playouts;
}

function advance(state: number): number {
  return (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
}

function anyOf(mask: number, state: number): number {
  return NTH_RANK[(mask << 4) | (Math.imul(state >>> 16, COUNT[mask]!) >> 16)]!;
}

function numberHands({ hands, layout }: Position): { cards: Int32Array; suits: Int32Array } {
  const cards = new Int32Array(layout.seats * 16);
  const suits = new Int32Array(layout.seats * 4);
  for (let seat = 0; seat < layout.seats; seat++) {
    slotsOf(hands, seat).forEach((slot, n) => {
      cards[seat * 16 + n] = (layout.values[slot & 15]! << VALUE_SHIFT) | (slot << 3) | seat;
      suits[seat * 4 + (slot >> 4)]! |= 1 << n;
    });
  }
  return { cards, suits };
}
