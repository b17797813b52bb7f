// Analysis after the deal, with every hand on the table. No player ever calls it.
import type { Card } from '#engine/cards/card';
import type { Play, Trick } from '#engine/games/tresette/types';
import { NO_SLOT, toCard, toSlot, type Slot } from '../core/masks';
import { NO_SIGNAL, type Position } from '../core/position';
import type { SeatView } from '../core/view';
import { knowledgeOf } from '../inference/knowledge';
import { solverFor } from '../solver/solver';

export interface OpenHandRequest {
  /** At the start of a trick, with no stock left to draw. Its seat's side plays against the rest. */
  readonly view: SeatView;
  /** By seat, at that moment. */
  readonly hands: readonly (readonly Card[])[];
  /** What was really played from there to the end. */
  readonly played: readonly Card[];
}

export interface OpenHandLine {
  /** What the side ends the deal with if everyone plays perfectly, and what it really took. */
  readonly thirds: number;
  readonly taken: number;
  readonly tricks: readonly Trick[];
}

export function openHandLine({ view, hands, played }: OpenHandRequest): OpenHandLine {
  const { position } = knowledgeOf(view);
  hands.forEach((hand, seat) => hand.forEach((card) => position.give(seat, toSlot(card))));
  if (position.called !== NO_SLOT && view.partner === null) {
    position.takeSides(hands.findIndex((_, seat) => position.holds(seat, position.called)));
  }
  const side = position.sides[view.seat]!;
  const real = position.clone();
  const realSlots = played.map(toSlot);
  for (const slot of realSlots) real.play(slot, NO_SIGNAL);

  const solver = solverFor(position.layout);
  const thirds = solver.solve(position, side);
  const tricks: Trick[] = [];
  let plays: Play[] = [];
  while (position.tricksLeft > 0) {
    const slot = inOrderOfPlay(position, realSlots).find((each) =>
      solver.keeps(position, each, side, thirds),
    )!;
    plays.push({ seat: position.turn, card: toCard(slot) });
    position.play(slot, NO_SIGNAL);
    if (position.onTable > 0) continue;
    tricks.push({ plays, winner: position.leader });
    plays = [];
  }
  return { thirds, taken: real.takenBy(side), tricks };
}

/** So that the line leaves the real deal only where it must. */
function inOrderOfPlay(position: Position, played: readonly Slot[]): Slot[] {
  return position.legalCards().sort((a, b) => played.indexOf(a) - played.indexOf(b));
}
