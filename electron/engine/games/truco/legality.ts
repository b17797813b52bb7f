import type { Seat } from '../../game/seats';
import type { RefusalCode } from '../../refusal';
import { areOpponents, SIDES } from './sides';
import {
  florDue,
  hasPlayed,
  openEnvido,
  openFlor,
  seatsToAct,
  seatToAct,
  type TrucoState,
} from './state';
import type { Flor, TrucoMove } from './types';
import { FLOR_CALLS, SAYINGS, TRUCO_CALLS, type EnvidoCall, type TrucoCall } from './vocabulary';

const SAYING_MOVES = SAYINGS.map((kind): TrucoMove => ({ kind }));

/** Without the signs, which use no turn. */
export function legalMoves(state: TrucoState, seat = seatToAct(state)): TrucoMove[] {
  if (seat === null || !seatsToAct(state).includes(seat)) return [];
  const plays = (state.hands[seat] ?? []).map((card): TrucoMove => ({ kind: 'play', card }));
  return plays.concat(SAYING_MOVES).filter((move) => faultOf(state, seat, move) === null);
}

/** Why `seat` may not make this move. Unless it is a sign, the seat is one that is to act. */
export function faultOf(state: TrucoState, seat: Seat, move: TrucoMove): RefusalCode | null {
  if (move.kind === 'sign') return signFault(state, seat);
  if (florDue(state) !== null) return move.kind === 'flor' ? null : 'move.flor-first';
  const flor = openFlor(state);
  if (flor) return florReplyFault(flor, move);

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
    case 'flor':
    case 'contraflor':
    case 'contraflor-al-resto':
    case 'me-achico':
      if (!state.rules.flor) return 'move.no-flor';
      if (state.flor) return 'move.flor-once';
      return move.kind === 'flor' ? 'move.flor-not-held' : 'move.no-flor-to-answer';
    default:
      return envidoFault(state, seat, move.kind);
  }
}

export function signFault(state: TrucoState, seat: Seat): RefusalCode | null {
  if (seatToAct(state) === null) return 'move.deal-over';
  if (state.seats.length === SIDES) return 'move.no-signs';
  if (!state.seats.includes(seat) || state.folded.includes(seat)) return 'move.folded';
  if (hasPlayed(state, seat)) return 'move.sign-after-card';
  return florDue(state) !== null || openFlor(state) ? 'move.sign-during-flor' : null;
}

function florReplyFault({ chain }: Flor, { kind }: TrucoMove): RefusalCode | null {
  if (kind === 'me-achico') return null;
  if (kind === 'quiero') return chain.length > 1 ? null : 'move.answer-flor';
  const step = FLOR_CALLS.findIndex((call) => call === kind);
  if (step < 0) return chain.length > 1 ? 'move.answer-contraflor' : 'move.answer-flor';
  return step > FLOR_CALLS.findIndex((call) => call === chain.at(-1))
    ? null
    : 'move.not-next-raise';
}

function trucoFault(state: TrucoState, seat: Seat, call: TrucoCall): RefusalCode | null {
  if (openEnvido(state)) return 'move.answer-first';
  const { worth, open, lastCaller } = state.stake;
  if (lastCaller !== null && !areOpponents(lastCaller, seat)) return 'move.own-raise';
  const callsMade = open ? worth : worth - 1;
  return TRUCO_CALLS[callsMade] === call ? null : 'move.not-next-raise';
}

function envidoFault(state: TrucoState, seat: Seat, call: EnvidoCall): RefusalCode | null {
  const chain = openEnvido(state)?.chain;
  if (chain) return mayFollow(chain, call) ? null : 'move.not-next-raise';
  if (state.flor) return 'move.envido-after-flor';
  if (state.envido) return 'move.envido-once';
  if (hasPlayed(state, seat)) return 'move.envido-after-card';
  return state.stake.worth > 1 ? 'move.envido-after-truco' : null;
}

/** Up to two envido, then at most one real envido, then at most one falta envido. */
function mayFollow(chain: readonly EnvidoCall[], call: EnvidoCall): boolean {
  const last = chain.at(-1);
  if (call === 'falta-envido') return last !== call;
  return last === 'envido' && (call === 'real-envido' || chain.length === 1);
}
