import type { Slot } from '../core/masks';
import { NO_SIGNAL, type Position } from '../core/position';
import { honestSignal } from '../core/signals';

export type CardChooser = (position: Position) => Slot;

/** Plays `slot` and then the rest of the deal. `signalling` has a bit for each seat that signals. */
export function playOut(
  position: Position,
  slot: Slot,
  choose: CardChooser,
  signalling = 0,
): Position {
  for (let card = slot; ; card = choose(position)) {
    const signals = position.onTable === 0 && (signalling >> position.turn) & 1;
    position.play(card, signals ? honestSignal(position, card) : NO_SIGNAL);
    if (position.tricksLeft === 0) return position;
  }
}
