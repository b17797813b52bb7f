import { shuffled, type Random } from '#engine/random';
import { NO_SLOT } from '../core/masks';
import { VOID, type Position } from '../core/position';
import { Dealings, type Guess } from '../endgame/dealings';
import type { Knowledge } from './knowledge';

/** Deals what a seat cannot see. One more than the last seat holds the cards that are undealt. */
export class Dealer extends Dealings {
  constructor(private readonly knowledge: Knowledge) {
    const { position, hidden, room } = knowledge;
    const isVoid = (seat: number, suit: number): boolean =>
      seat < position.layout.seats && (position.stories[seat * 4 + suit]! & VOID) !== 0;
    const allowed = hidden.map((slot) =>
      room.reduce(
        (bits, _, holder) => (isVoid(holder, slot >> 4) ? bits : bits | (1 << holder)),
        0,
      ),
    );
    super(allowed, room);
  }

  /** Makes `world` the seat's position with the guess filled in. */
  fill(world: Position, guess: Guess, random: Random): Position {
    const { position, hidden } = this.knowledge;
    const { seats } = position.layout;
    world.copyFrom(position);
    for (let card = 0; card < guess.length; card++) {
      if (guess[card]! < seats) world.give(guess[card]!, hidden[card]!);
    }
    if (world.stockLeft > 0) {
      world.stock = shuffled(
        hidden.filter((_, card) => guess[card] === seats),
        random,
      );
    }
    if (world.called !== NO_SLOT) {
      for (let seat = 0; seat < seats; seat++) {
        if (world.holds(seat, world.called)) world.takeSides(seat);
      }
    }
    return world;
  }
}
