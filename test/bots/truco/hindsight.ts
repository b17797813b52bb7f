// What is true of a position whatever the hidden cards, found with the engine alone and none of the bots' code.

import { PACK, type Card } from '#engine/cards/card';
import { trucoPlay } from '#engine/games/truco/play';
import { sideOf } from '#engine/games/truco/sides';
import type { TrucoState } from '#engine/games/truco/state';
import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import { seededRandom, shuffled } from '#engine/random';

const { apply, legalMoves, seatToAct } = trucoPlay;
const GAME = 100;
/** Two moves that do the same in this many deals are taken to be equal. */
const DEALS_FOR_A_TIE = 25;

const heard = ({ envido, flor }) => JSON.stringify([envido, flor]);

/** States that the seat cannot tell from the real one, found in `tries` deals of the hidden cards. */
export function* lookalikes(view: TrucoView, tries: number): Generator<TrucoState> {
  const random = seededRandom(view.history.length);
  const played = (seat) =>
    view.history.flatMap((each) =>
      each.seat === seat && 'card' in each.move ? each.move.card : [],
    );
  const known = view.handSizes.map((_, seat) => (seat === view.seat ? view.dealt : played(seat)));
  const unseen = PACK.filter((card) => !known.flat().includes(card));
  const start = [...view.totals];
  for (const won of [view.envido?.outcome, view.flor?.outcome])
    if (won) start[won.winner] -= won.points;

  deals: for (let left = tries; left > 0; left--) {
    const pack = shuffled(unseen, random);
    const hands = known.map((cards) => [...cards, ...pack.splice(0, 3 - cards.length)]);
    let state = trucoPlay.begin(view.rules, { dealer: view.dealer, hands, stock: [] }, start);
    for (const { seat, move } of view.history) {
      if (move.kind === 'sign') continue;
      if (!legalMoves(state, seat).some(({ kind }) => kind === move.kind)) continue deals;
      state = apply(state, move, seat);
    }
    const isAlike =
      heard(state) === heard(view) && legalMoves(state).length === view.legalMoves.length;
    if (isAlike && seatToAct(state) === view.seat) yield state;
  }
}

/** Whether a side takes the tricks with all the cards face up, and nothing more said. */
export function takesTricks(state: TrucoState, side: number): boolean {
  if (state.outcome) return state.outcome.winner === side;
  const quiet = {
    ...state,
    rules: { ...state.rules, flor: false },
    envido: null,
    flor: null,
    stake: { worth: 1, lastCaller: null, open: false },
  };
  const isOurs = sideOf(state.turn) === side;
  const wins = (card: Card) => takesTricks(apply(quiet, { kind: 'play', card }), side);
  return isOurs ? state.hands[state.turn].some(wins) : state.hands[state.turn].every(wins);
}

export const takesTricksAfter = (state: TrucoState, card: Card) =>
  takesTricks(apply(state, { kind: 'play', card }), sideOf(state.turn));

/** The lead with which a side ends the hand at best, if the others `help` it or else do their worst. */
function finish(
  state: TrucoState,
  side: number,
  help: boolean,
  floor = -GAME,
  ceiling = GAME,
): number {
  const seat = seatToAct(state);
  if (seat === null) {
    const { winner, total } = state.score;
    return winner === null ? total[side] - total[1 - side] : winner === side ? GAME : -GAME;
  }
  const isOurs = help || sideOf(seat) === side;
  for (const move of legalMoves(state)) {
    const value = finish(apply(state, move), side, help, floor, ceiling);
    if (isOurs) floor = Math.max(floor, value);
    else ceiling = Math.min(ceiling, value);
    if (floor >= ceiling) break;
  }
  return isOurs ? floor : ceiling;
}

/** Above 0 where `other` is better than `made`, below 0 where it may be worse, and else 0. */
type Comparison = (state: TrucoState, made: TrucoMove, other: TrucoMove) => number;

/** What the other move makes sure of, against the most that this one can hope for. */
const byResult: Comparison = (state, made, other) => {
  const side = sideOf(seatToAct(state)!);
  const sure = finish(apply(state, other), side, false);
  const after = apply(state, made);
  if (sure < GAME && finish(after, side, true, sure, sure + 1) > sure) return -1;
  return sure - finish(after, side, false);
};

/** A card that closes a trick leaves nothing to guess, so the open hands tell all. */
const byTricks: Comparison = (state, made, other) =>
  +takesTricksAfter(state, other['card']) - +takesTricksAfter(state, made['card']);

function isBeatenBy(view: TrucoView, made: TrucoMove, other: TrucoMove, compare: Comparison) {
  let [seen, isEverBetter] = [0, false];
  for (const state of lookalikes(view, 20_000)) {
    const gap = compare(state, made, other);
    if (gap < 0) return false;
    isEverBetter ||= gap > 0;
    if (++seen === (isEverBetter ? 1500 : DEALS_FOR_A_TIE)) break;
  }
  return isEverBetter;
}

/** A move that is never worse than `made`, and sometimes better. */
export function betterMove(view: TrucoView, made: TrucoMove): TrucoMove | undefined {
  const closesTrick = made.kind === 'play' && view.trick.length === view.seats.length - 1;
  return view.legalMoves.find((other) => {
    if (other.kind === 'mazo' || JSON.stringify(other) === JSON.stringify(made)) return false;
    if (closesTrick && other.kind === 'play' && isBeatenBy(view, made, other, byTricks))
      return true;
    return view.seats.length === 2 && isBeatenBy(view, made, other, byResult);
  });
}
