// From a seat's view to the search's terms. This is all that any Tresette bot is given.
import type { Card } from '#engine/cards/card';
import type { Play } from '#engine/games/tresette/types';
import { SIGNALS } from '#engine/games/tresette/vocabulary';
import { layoutOf } from '../core/layout';
import { ALL_SLOTS, bitOf, NO_SLOT, slotsOf, toSlot, type Slot } from '../core/masks';
import { NO_SIGNAL, Position } from '../core/position';
import type { SeatView } from '../core/view';

/** A card that another seat played. The hands of `before` hold only what has come to light. */
export interface Sighting {
  readonly before: Position;
  readonly slot: Slot;
  readonly signal: number;
}

export interface Knowledge {
  readonly view: SeatView;
  /** The seat's own hand, and of the others the cards that they are known to hold. */
  readonly position: Position;
  /** The same before the first card. */
  readonly opening: Position;
  /** Cards whose place is not known. */
  readonly hidden: readonly Slot[];
  /** How many of them each seat holds, and last how many are undealt. */
  readonly room: readonly number[];
  /** Empty where unseen draws make it impossible to say what a hand held at the time. */
  readonly sightings: readonly Sighting[];
}

export function knowledgeOf(view: SeatView): Knowledge {
  const plays = playsOf(view);
  const opening = openingOf(view, plays);
  const position = opening.clone();
  const sightings: Sighting[] = [];
  const traceable = view.draws.every(({ card }) => card !== null);
  for (const play of plays) {
    const slot = toSlot(play.card);
    const signal = play.signal ? SIGNALS.indexOf(play.signal) + 1 : NO_SIGNAL;
    if (traceable && play.seat !== view.seat) {
      const before = position.clone();
      // Until the partner is known, sides matter only to a seat that holds the called card.
      if (before.called !== NO_SLOT) before.takeSides(view.partner ?? play.seat);
      sightings.push({ before, slot, signal });
    }
    position.play(slot, signal);
  }

  const placed = view.handSizes.map((_, seat) => slotsOf(position.hands, seat));
  const known = new Set(placed.flat());
  const hidden = ALL_SLOTS.filter((slot) => !known.has(slot) && !position.isGone(slot));
  const room = view.handSizes.map((size, seat) => size - placed[seat]!.length);
  room.push(view.aside === null ? view.stockSize : 0);
  return { view, position, opening, hidden, room, sightings };
}

export function playsOf(view: SeatView): Play[] {
  return [...view.tricks.flatMap((trick) => trick.plays), ...view.trick];
}

function openingOf(view: SeatView, plays: readonly Play[]): Position {
  const { rules, contract, draws } = view;
  const layout = layoutOf(rules.variant, rules.scoring, rules.showDraws);
  const opening = new Position(layout, (view.dealer + 1) % layout.seats);

  const wasDealt = (card: Card): boolean => !draws.some((draw) => draw.card === card);
  for (const card of view.hand.filter(wasDealt)) opening.give(view.seat, toSlot(card));
  for (const { seat, card } of plays) if (wasDealt(card)) opening.give(seat, toSlot(card));
  for (const { seat, cards } of view.declarations) {
    for (const slot of cards.map(toSlot)) {
      opening.give(seat, slot);
      opening.show(seat, slot);
    }
  }

  if (view.aside !== null) opening.gone[toSlot(view.aside) >> 4] = bitOf(toSlot(view.aside));
  if (layout.family === 'two-player') {
    const drawn = draws.map(({ card }) => (card === null ? NO_SLOT : toSlot(card)));
    opening.stock = [...new Array<Slot>(view.stockSize).fill(NO_SLOT), ...drawn.reverse()];
    opening.stockLeft = opening.stock.length;
  }
  if (contract && contract.called !== null) {
    opening.caller = contract.caller;
    opening.called = toSlot(contract.called);
    opening.takeSides(view.partner ?? contract.caller);
  }
  return opening;
}
