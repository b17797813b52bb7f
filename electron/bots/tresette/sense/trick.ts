// What the seat to play can be sure of about the trick on the table.
import { FULL_SUIT, type Slot } from '../core/masks';
import { NOBODY, VOID, type Position } from '../core/position';
import { ALLY, relationTo } from '../core/relations';

export function isAlly(position: Position, seat: number): boolean {
  return seat === position.turn || relationTo(position, seat) === ALLY;
}

/** Not while Chiamata's partner is a secret, unless the seat is the caller. */
export function isFoe(position: Position, seat: number): boolean {
  const { caller, called, turn } = position;
  const isSecret = caller !== NOBODY && !position.isGone(called) && !position.holds(turn, called);
  return !isAlly(position, seat) && (!isSecret || seat === caller);
}

/** The cards of a suit that another seat may hold. */
export function mayHold(position: Position, seat: number, suit: number): number {
  const { shown, stories, layout } = position;
  let cards = stories[seat * 4 + suit]! & VOID ? shown[seat * 4 + suit]! : FULL_SUIT;
  for (let other = 0; other < layout.seats; other++) {
    if (other !== seat) cards &= ~shown[other * 4 + suit]!;
  }
  return cards & position.outstanding(suit);
}

/** The seats that may take the trick, when `winner` heads it with `rank` after this turn. */
function mayTake(position: Position, winner: number, suit: number, rank: number): number[] {
  const { turn, onTable, layout } = position;
  const takers = [winner];
  for (let step = 1; step < layout.seats - onTable; step++) {
    const seat = (turn + step) % layout.seats;
    if (mayHold(position, seat, suit) >> rank !== 0) takers.push(seat);
  }
  return takers;
}

/** The same, once `slot` is played. */
export function mayTakeAfter(position: Position, slot: Slot): number[] {
  const { turn, onTable, winner, ledSuit, bestRank } = position;
  return onTable === 0 || position.beats(slot)
    ? mayTake(position, turn, slot >> 4, slot & 15)
    : mayTake(position, winner, ledSuit, bestRank);
}

export function isPartnersForSure(position: Position): boolean {
  const { onTable, winner, ledSuit, bestRank } = position;
  return (
    onTable > 0 &&
    mayTake(position, winner, ledSuit, bestRank).every((seat) => isAlly(position, seat))
  );
}
