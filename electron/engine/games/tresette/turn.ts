import type { Seat } from '../../game/seats';
import { refuse } from '../../refusal';
import { CLAIM, claim, mayClaim } from './claim';
import { scoreAfterDeal } from './count';
import { declare, declaringMoves, isFirstTurn, keepSilent, SILENT } from './declarations';
import type { AnyTricks, Dealt, TresetteState } from './state';
import { playCard, playingMoves } from './tricks';
import type { TresetteMove } from './types';

export function seatToAct(state: AnyTricks<Dealt>): Seat | null {
  return state.phase === 'over' ? null : state.turn;
}

export function legalMoves(state: TresetteState): readonly TresetteMove[] {
  switch (state.phase) {
    case 'playing':
      if (isFirstTurn(state)) return [...declaringMoves(state), ...playingMoves(state)];
      return mayClaim(state) ? [...playingMoves(state), CLAIM] : playingMoves(state);
    case 'declaring':
      return [...declaringMoves(state), SILENT];
    case 'over':
      return [];
  }
}

export function apply(state: TresetteState, move: TresetteMove, seat = state.turn): TresetteState {
  const { phase } = state;
  if (phase === 'playing' && move.kind === 'play') return playCard(state, move, scoreAfterDeal);
  if (phase === 'declaring' && move.kind === 'declare') return declare(state, move.declaration);
  if (phase === 'declaring' && move.kind === 'silent') return keepSilent(state);
  if (phase === 'playing' && move.kind === 'declare' && isFirstTurn(state) && seat === state.turn) {
    return declare(state, move.declaration);
  }
  if (phase !== 'over' && move.kind === 'claim') return claim(state);
  refuseIfOverOrDeclaring(state, move);
  return refuse(move.kind === 'play' ? 'move.still-declaring' : 'move.no-auction');
}

/** For a move that is out of its phase. */
export function refuseIfOverOrDeclaring({ phase, opening }: AnyTricks, move: TresetteMove): void {
  if (phase === 'over') refuse('move.deal-over');
  if (move.kind === 'claim') refuse('move.no-claims');
  if (move.kind !== 'declare' && move.kind !== 'silent') return;
  const { declarations, declareAt } = opening.rules;
  if (!declarations) refuse('move.no-declarations');
  refuse(declareAt === 'first-turn' ? 'move.declare-on-first-turn' : 'move.too-late-to-declare');
}
