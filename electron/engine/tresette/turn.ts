import type { Seat } from '../game/seats';
import { refuse } from '../refusal';
import { CALLING_MOVES, auctionMoves, bid, call } from './auction';
import { declare, declaringMoves, keepSilent } from './declarations';
import type { TresetteState } from './state';
import { playCard, playingMoves } from './tricks';
import type { TresetteMove } from './types';

export function seatToAct(state: TresetteState): Seat | null {
  return state.phase === 'over' ? null : state.turn;
}

export function legalMoves(state: TresetteState): readonly TresetteMove[] {
  switch (state.phase) {
    case 'playing':
      return playingMoves(state);
    case 'declaring':
      return declaringMoves(state);
    case 'auction':
      return auctionMoves(state);
    case 'calling':
      return CALLING_MOVES;
    case 'over':
      return [];
  }
}

export function apply(state: TresetteState, move: TresetteMove): TresetteState {
  const { phase } = state;
  if (phase === 'playing' && move.kind === 'play') return playCard(state, move.card, move.signal);
  if (phase === 'declaring' && move.kind === 'declare') return declare(state, move.declaration);
  if (phase === 'declaring' && move.kind === 'silent') return keepSilent(state);
  if (phase === 'auction' && move.kind === 'bid') return bid(state, move.amount);
  if (phase === 'auction' && move.kind === 'pass') return bid(state, null);
  if (phase === 'calling' && move.kind === 'call') return call(state, move.card);
  return refuseOutOfPhase(state, move);
}

function refuseOutOfPhase({ phase, opening: { rules } }: TresetteState, move: TresetteMove): never {
  if (phase === 'over') refuse('move.deal-over');
  if (move.kind === 'declare' || move.kind === 'silent') {
    refuse(rules.declarations ? 'move.too-late-to-declare' : 'move.no-declarations');
  }
  if (move.kind !== 'play' && rules.variant !== 'chiamata') refuse('move.no-auction');
  return refuse(phase === 'playing' ? 'move.auction-over' : `move.still-${phase}`);
}
