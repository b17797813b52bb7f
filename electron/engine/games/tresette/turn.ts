import type { Seat } from '../../game/seats';
import { refuse } from '../../refusal';
import { scoreAfterDeal } from './count';
import { declare, declaringMoves, keepSilent } from './declarations';
import type { AnyTricks, TresetteState } from './state';
import { playCard, playingMoves } from './tricks';
import type { TresetteMove } from './types';

export function seatToAct(state: AnyTricks): Seat | null {
  return state.phase === 'over' ? null : state.turn;
}

export function legalMoves(state: TresetteState): readonly TresetteMove[] {
  switch (state.phase) {
    case 'playing':
      return playingMoves(state);
    case 'declaring':
      return declaringMoves(state);
    case 'over':
      return [];
  }
}

export function apply(state: TresetteState, move: TresetteMove): TresetteState {
  const { phase } = state;
  if (phase === 'playing' && move.kind === 'play') return playCard(state, move, scoreAfterDeal);
  if (phase === 'declaring' && move.kind === 'declare') return declare(state, move.declaration);
  if (phase === 'declaring' && move.kind === 'silent') return keepSilent(state);
  refuseIfOverOrDeclaring(state, move);
  return refuse(move.kind === 'play' ? 'move.still-declaring' : 'move.no-auction');
}

/** For a move that is out of its phase. */
export function refuseIfOverOrDeclaring({ phase, opening }: AnyTricks, move: TresetteMove): void {
  if (phase === 'over') refuse('move.deal-over');
  if (move.kind === 'declare' || move.kind === 'silent') {
    refuse(opening.rules.declarations ? 'move.too-late-to-declare' : 'move.no-declarations');
  }
}
