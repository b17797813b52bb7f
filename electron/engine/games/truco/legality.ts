import type { Seat } from '../../game/seats';
import type { RefusalCode } from '../../refusal';
import { openEnvido, seatToAct, type TrucoState } from './state';
import type { TrucoMove } from './types';
import { SAYINGS, TRUCO_CALLS, type EnvidoCall, type TrucoCall } from './vocabulary';

const SAYING_MOVES = SAYINGS.map((kind): TrucoMove => ({ kind }));

export function legalMoves(state: TrucoState): TrucoMove[] {
  const seat = seatToAct(state);
  if (seat === null) return [];
  const plays = (state.hands[seat] ?? []).map((card): TrucoMove => ({ kind: 'play', card }));
  return plays.concat(SAYING_MOVES).filter((move) => faultOf(state, seat, move) === null);
}

/** Why `seat`, which is to act, may not make this move. */
export function faultOf(state: TrucoState, seat: Seat, move: TrucoMove): RefusalCode | null {
  const mustAnswer = state.stake.open || openEnvido(state) !== null;
  switch (move.kind) {
    case 'play':
      if (mustAnswer) return 'move.answer-first';
      return state.hands[seat]?.includes(move.card) ? null : 'move.card-not-held';
    case 'mazo':
      return mustAnswer ? 'move.answer-first' : null;
    case 'quiero':
    case 'no-quiero':
      return mustAnswer ? null : 'move.nothing-to-answer';
    case 'truco':
    case 'retruco':
    case 'vale-cuatro':
      return trucoFault(state, seat, move.kind);
    default:
      return envidoFault(state, seat, move.kind);
  }
}

function trucoFault(state: TrucoState, seat: Seat, call: TrucoCall): RefusalCode | null {
  if (openEnvido(state)) return 'move.answer-first';
  const { worth, open, lastCaller } = state.stake;
  if (lastCaller === seat) return 'move.own-raise';
  const callsMade = open ? worth : worth - 1;
  return TRUCO_CALLS[callsMade] === call ? null : 'move.not-next-raise';
}

function envidoFault(state: TrucoState, seat: Seat, call: EnvidoCall): RefusalCode | null {
  const chain = openEnvido(state)?.chain;
  if (chain) return mayFollow(chain, call) ? null : 'move.not-next-raise';
  if (state.envido) return 'move.envido-once';
  const hasPlayed = state.tricks.length > 0 || state.trick[0]?.seat === seat;
  if (hasPlayed) return 'move.envido-after-card';
  return state.stake.worth > 1 ? 'move.envido-after-truco' : null;
}

/** Up to two envido, then at most one real envido, then at most one falta envido. */
function mayFollow(chain: readonly EnvidoCall[], call: EnvidoCall): boolean {
  const last = chain.at(-1);
  if (call === 'falta-envido') return last !== call;
  return last === 'envido' && (call === 'real-envido' || chain.length === 1);
}
