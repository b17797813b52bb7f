// Between the engine's views and moves, and the model's tables and choices.

import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import { placeOf } from './choices';
import { UNSTATED, handOf, handsAgainst, rangeStating, type Hand, type Range } from './hands';
import { LONGEST_LACK } from './match-odds';
import { FIRST_SPOT, MANO, PASS, PIE, type Spot } from './spots';
import { HandInPlay } from './hand-in-play';

export interface Position {
  readonly table: HandInPlay;
  readonly spot: Spot;
}

/** Told of each decision before it is made. For a card, `pick` is its place in the hand. */
export type Witness = (table: HandInPlay, spot: Spot, pick: number) => void;

export function partOf(view: TrucoView): number {
  return view.seat === view.mano ? MANO : PIE;
}

function opponentRange(view: TrucoView): Range {
  let range = rangeStating(view.envido?.outcome?.counts?.[1 - view.seat] ?? UNSTATED);
  for (const { seat, move } of view.history) {
    if (seat !== view.seat && move.kind === 'play') range = range.showing(move.card);
  }
  return range;
}

/** Every hand that the opponent may have been dealt. */
export function opponentHands(view: TrucoView): Hand[] {
  return handsAgainst(opponentRange(view), handOf(view.dealt));
}

/** The position as the seat knows it. Any possible hand stands in for the opponent's. */
export function readView(view: TrucoView): Position {
  const standIn = opponentRange(view).hands.find((hand) =>
    hand.cards.every((card) => !view.dealt.includes(card)),
  );
  return replay(view, standIn!);
}

/** Plays the hand so far again, with the opponent holding `theirs`. */
export function replay(view: TrucoView, theirs: Hand, witness?: Witness): Position {
  const own = handOf(view.dealt);
  const table = new HandInPlay(partOf(view) === MANO ? [own, theirs] : [theirs, own]);
  const envido = view.envido?.outcome;
  const setLacks = (withEnvido: boolean): void => {
    [view.mano, view.dealer].forEach((seat, part) => {
      const notYetWon = !withEnvido && envido?.winner === seat ? envido.points : 0;
      table.lacks[part] = Math.min(
        view.rules.target - view.totals[seat]! + notYetWon,
        LONGEST_LACK,
      );
    });
  };

  setLacks(false);
  let spot = FIRST_SPOT;
  for (const { move } of view.history) {
    spot = spotOfMove({ table, spot }, move, witness);
    const pick = pickFor(table, spot, move);
    witness?.(table, spot, pick);
    const option = spot.kind === 'card' ? table.play(spot, pick) : spot.options[pick]!;
    if (option.points !== 0) setLacks(true);
    spot = option.next!;
  }
  return { table, spot };
}

/** The option, or the card's place, that makes `move`; −1 if it belongs to a later part of the turn. */
export function pickFor(table: HandInPlay, spot: Spot, move: TrucoMove): number {
  if (spot.kind !== 'card') return spot.options.findIndex(({ saying }) => saying === move.kind);
  for (let place = 0; place < table.heldCount(spot.actor); place++) {
    if (move.kind === 'play' && table.held(spot.actor, place) === move.card) return place;
  }
  return -1;
}

/** Null for a pass in silence, after which the turn goes on. */
export function moveOf(table: HandInPlay, spot: Spot, choice: number): TrucoMove | null {
  if (spot.kind === 'card') {
    return { kind: 'play', card: table.held(spot.actor, placeOf(table, spot, choice)) };
  }
  const { saying } = spot.options[choice]!;
  return saying && { kind: saying };
}

/** The part of the turn in which `move` is made. A fold is made in place of a card. */
export function spotOfMove(
  { table, spot: first }: Position,
  move: TrucoMove,
  witness?: Witness,
): Spot {
  let spot = first;
  while (spot.kind !== 'card' && pickFor(table, spot, move) < 0) {
    witness?.(table, spot, PASS);
    spot = spot.options[PASS]!.next!;
  }
  return spot;
}
