// What a hand is worth before any card is played.
import type { Scoring } from '#engine/vocabulary';
import { ACE, COUNT, FULL_SUIT, highest, NAPOLETANA, type Slot } from './masks';

/** Fitted to deals played out by the policy. */
const THIRDS_BY_STRENGTH: Record<Scoring, { base: number; perPoint: number }> = {
  'thirty-four': { base: 3.4, perPoint: 1.37 },
  classic: { base: 5, perPoint: 1.32 },
};

/** The cards of `suit` that a hand would show if it made every declaration that it can. */
export function declarable(
  hands: Int32Array,
  seat: number,
  suit: number,
  napoletana: boolean,
): number {
  const [a, b, c, d] = [
    hands[seat * 4]!,
    hands[seat * 4 + 1]!,
    hands[seat * 4 + 2]!,
    hands[seat * 4 + 3]!,
  ];
  const threeOfAKind = (a & b & (c | d)) | (c & d & (a | b));
  const tops = hands[seat * 4 + suit]! & NAPOLETANA;
  return napoletana && tops === NAPOLETANA ? tops : tops & threeOfAKind;
}

/** A count in the manner of bridge: 4 for a 3, 2 for a 2, 1 for an ace, more for length behind them. */
export function handStrength(hands: Int32Array, seat: number): number {
  let strength = 0;
  for (let suit = 0; suit < 4; suit++) strength += suitStrength(hands[seat * 4 + suit]!);
  return strength;
}

/** The best missing card of each suit: the only cards worth calling in Chiamata. */
export function callableCards(hands: Int32Array, seat: number): Slot[] {
  return [0, 1, 2, 3].map((suit) => suit * 16 + highest(FULL_SUIT & ~hands[seat * 4 + suit]!));
}

/** The highest missing card, in the suit where it helps most. */
export function plainCall(hands: Int32Array, seat: number): Slot {
  const merit = (slot: Slot): number => {
    const held = hands[seat * 4 + (slot >> 4)]!;
    return (slot & 15) * 4 + suitStrength(held) + COUNT[held]!;
  };
  return callableCards(hands, seat).reduce((best, slot) =>
    merit(slot) > merit(best) ? slot : best,
  );
}

function suitStrength(held: number): number {
  const honours = (held & NAPOLETANA) >> ACE;
  return honours + (honours > 1 ? Math.max(0, COUNT[held]! - 2) : 0);
}

/** The thirds that a Chiamata hand takes with its partner about half the time. */
export function expectedThirds(hands: Int32Array, seat: number, scoring: Scoring): number {
  const { base, perPoint } = THIRDS_BY_STRENGTH[scoring];
  return base + perPoint * handStrength(hands, seat);
}
