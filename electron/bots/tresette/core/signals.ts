import { bitOf, COUNT, FULL_SUIT, highest, type Slot } from './masks';
import { FLY, KNOCK, SLIDE, type Position } from './position';

/**
 * The signal that tells the truth about a lead. A knock keeps back the best card left in the
 * suit, or the second best with a guard, and asks for a suit that someone else still holds.
 */
export function honestSignal(position: Position, lead: Slot): number {
  const suit = lead >> 4;
  const kept = position.hands[position.turn * 4 + suit]! & ~bitOf(lead);
  if (kept === 0) return FLY;
  const others = FULL_SUIT & ~(position.gone[suit]! | bitOf(lead) | kept);
  if (others === 0) return SLIDE;
  const above = COUNT[others >> highest(kept)]!;
  return above === 0 || (above === 1 && COUNT[kept]! > 1) ? KNOCK : SLIDE;
}
