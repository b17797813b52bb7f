import { PACK, suitOf, type Card, type Suit } from '../../cards/card';
import { nextSeat, type Seat } from '../../game/seats';
import type { Score } from '../../game/totals';
import { refuse, required } from '../../refusal';
import { handOf, takeIntoHand, type AnyTricks, type Dealt, type TresetteState } from './state';
import type { Play, TresetteMove } from './types';
import { SIGNALS, rankOf, type Signal } from './vocabulary';

const PLAYS = PACK.map((card): TresetteMove => ({ kind: 'play', card }));
const SIGNALLED_PLAYS = PACK.map((card) =>
  SIGNALS.map((signal): TresetteMove => ({ kind: 'play', card, signal })),
);

/** The suit led, if the seat to act can follow it. */
function suitToFollow(state: AnyTricks<Dealt>): Suit | null {
  const lead = state.trick[0];
  if (!lead) return null;
  const led = suitOf(lead.card);
  return handOf(state, state.turn).some((card) => suitOf(card) === led) ? led : null;
}

function hasSignals(state: AnyTricks<Dealt>): boolean {
  return state.opening.rules.variant === 'partnership';
}

function maySignal(state: AnyTricks<Dealt>): boolean {
  return state.trick.length === 0 && hasSignals(state);
}

export function playingMoves(state: AnyTricks<Dealt>): TresetteMove[] {
  const suit = suitToFollow(state);
  const signals = maySignal(state);
  const moves: TresetteMove[] = [];
  for (const card of handOf(state, state.turn)) {
    if (suit !== null && suitOf(card) !== suit) continue;
    moves.push(PLAYS[card] as TresetteMove);
    if (signals) for (const move of SIGNALLED_PLAYS[card] ?? []) moves.push(move);
  }
  return moves;
}

/** The play that is winning a trick, finished or not. */
export function winningPlay(plays: readonly Play[]): Play {
  return plays.reduce((best, play) =>
    suitOf(play.card) === suitOf(best.card) && rankOf(play.card) > rankOf(best.card) ? play : best,
  );
}

export function seatTaking(plays: readonly Play[]): Seat | null {
  return plays.length > 0 ? winningPlay(plays).seat : null;
}

type InPlay<O extends Dealt> = TresetteState<O, 'playing' | 'over'>;

/** `count` gives the score once the last trick is taken. */
export function playCard<O extends Dealt>(
  state: TresetteState<O, string>,
  { card, signal }: { readonly card: Card; readonly signal?: Signal },
  count: (state: InPlay<O>) => Score,
): InPlay<O> {
  const { opening, score, turn: seat, tricks } = state;
  const hand = handOf(state, seat);
  const index = hand.indexOf(card);
  if (index < 0) refuse('move.card-not-held');
  const suit = suitToFollow(state);
  if (suit !== null && suitOf(card) !== suit) refuse(`move.follow-${suit}`);
  if (signal && !maySignal(state)) {
    refuse(hasSignals(state) ? 'move.only-leader-signals' : 'move.no-signals');
  }

  const hands = state.hands.slice();
  hands[seat] = hand.toSpliced(index, 1);
  const trick = [...state.trick, { seat, card, signal }];
  if (trick.length === hands.length) {
    const next = gatherTrick(state, hands, trick);
    const isOver = handOf(next, next.turn).length === 0;
    return isOver ? { ...next, score: count(next), phase: 'over' } : next;
  }
  const turn = nextSeat(seat, hands.length);
  return { opening, score, phase: 'playing', turn, hands, tricks, trick };
}

function gatherTrick<O extends Dealt>(
  { opening, score, tricks: earlier }: TresetteState<O, string>,
  hands: (readonly Card[])[],
  plays: readonly Play[],
): InPlay<O> {
  const winner = winningPlay(plays).seat;
  const tricks = [...earlier, { plays, winner }];
  for (const { seat, card } of drawsAfter(opening.deal.stock, earlier.length, winner)) {
    hands[seat] = takeIntoHand(required(hands[seat]).slice(), card);
  }
  return { opening, score, phase: 'playing', turn: winner, hands, tricks, trick: [] };
}

/** While the stock holds two cards, the trick's winner draws and then the loser. */
export function drawsAfter(
  stock: readonly Card[],
  trickIndex: number,
  winner: Seat,
): { seat: Seat; card: Card }[] {
  const top = 2 * trickIndex;
  if (top + 2 > stock.length) return [];
  return [
    { seat: winner, card: required(stock[top]) },
    { seat: 1 - winner, card: required(stock[top + 1]) },
  ];
}
