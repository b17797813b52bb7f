// Each card is played out by the rules of thumb, in the same guesses at the unseen hands.
import { addTotals } from '#engine/game/totals';
import { creditPoints, perdereWinner, pointsTaken } from '#engine/games/perdere/scoring';
import type { PerdereView } from '#engine/games/perdere/types';
import type { Random } from '#engine/random';
import type { Slot } from '../tresette/core/masks';
import { leadOf } from '../tresette/search/payoff';
import { Guesses } from './guesses';
import { Position } from './position';
import { thumbCard } from './thumb';

/** What ending the game counts for, in thirds. */
const GAME = 30;

/** How one card fared, a number for each guess. */
export interface Trial {
  readonly slot: Slot;
  /** The thirds that the seat's side was charged. */
  readonly charged: number[];
  /** The same less the mean of the others', and much more or less where the game ends. */
  readonly losses: number[];
}

export function tryCards(
  view: PerdereView,
  slots: readonly Slot[],
  deals: number,
  random: Random,
): Trial[] {
  const guesses = new Guesses(view, random);
  const position = new Position(view.handSizes.length, view.rules.sides);
  const outcomeOf = outcomesFor(view);
  const trials = slots.map((slot): Trial => ({ slot, charged: [], losses: [] }));
  for (let deal = 0; deal < deals; deal++) {
    const guess = guesses.next();
    for (const { slot, charged, losses } of trials) {
      position.copyFrom(guess).play(slot);
      while (position.tricksLeft > 0) position.play(thumbCard(position));
      const outcome = outcomeOf(position);
      charged.push(outcome.charged);
      losses.push(outcome.loss);
    }
  }
  return trials;
}

export interface Outcome {
  readonly charged: number;
  /** The part of the loss that comes of the game's ending. */
  readonly ending: number;
  readonly loss: number;
}

export function outcomesFor(view: PerdereView): (end: Position) => Outcome {
  const known = new Map<number, Outcome>();
  return (end) => {
    let key = end.winner;
    for (let side = 0; side < end.sides; side++) key = key * 11 + Math.floor(end.taken[side]! / 3);
    let outcome = known.get(key);
    if (!outcome) known.set(key, (outcome = count(view, end)));
    return outcome;
  };
}

function count({ rules: { sides, target }, seat, totals }: PerdereView, end: Position): Outcome {
  const side = seat % sides;
  const credit = creditPoints(pointsTaken([...end.taken.subarray(0, sides)], end.winner % sides));
  const charged = credit[side]!;
  const winner = perdereWinner(addTotals(totals, credit), target);
  const ending = winner === null ? 0 : winner === side ? -GAME : GAME / (sides - 1);
  return { charged, ending, loss: leadOf(credit, side) + ending };
}
