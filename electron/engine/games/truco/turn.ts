import type { Card } from '../../cards/card';
import type { Seat } from '../../game/seats';
import { creditScore, creditTo, type Score } from '../../game/totals';
import { refuse, required } from '../../refusal';
import { faultOf } from './legality';
import {
  cappedCredit,
  envidoAccepted,
  envidoCount,
  envidoDeclined,
  foldPoints,
  handWinner,
  trucoWinner,
} from './scoring';
import { manoOf, openEnvido, opponentOf, seatToAct, type TrucoState } from './state';
import type { Envido, HandOutcome, TrucoMove } from './types';
import { rankOf } from './vocabulary';

type Changes = Partial<TrucoState>;

export function apply(state: TrucoState, move: TrucoMove): TrucoState {
  const seat = seatToAct(state) ?? refuse('move.deal-over');
  const fault = faultOf(state, seat, move);
  if (fault) refuse(fault);
  return { ...state, ...changesBy(state, seat, move), history: [...state.history, { seat, move }] };
}

function changesBy(state: TrucoState, seat: Seat, move: TrucoMove): Changes {
  const { worth, open } = state.stake;
  const envido = openEnvido(state);
  switch (move.kind) {
    case 'play':
      return playCard(state, seat, move.card);
    case 'mazo':
      return endHand(state, opponentOf(seat), foldPoints(state), 'mazo');
    case 'quiero':
      if (envido) return acceptEnvido(state, envido);
      return { stake: { ...state.stake, worth: worth + 1, open: false } };
    case 'no-quiero':
      if (envido) return settleEnvido(state, opponentOf(seat), envidoDeclined(envido.chain), null);
      return endHand(state, opponentOf(seat), worth, 'no-quiero');
    case 'truco':
    case 'retruco':
    case 'vale-cuatro':
      return { stake: { worth: open ? worth + 1 : worth, lastCaller: seat, open: true } };
    default:
      return {
        envido: { chain: [...(envido?.chain ?? []), move.kind], lastCaller: seat, outcome: null },
      };
  }
}

function playCard(state: TrucoState, seat: Seat, card: Card): Changes {
  const hands = state.hands.map((hand) => hand.filter((held) => held !== card));
  const [lead] = state.trick;
  if (!lead) return { hands, trick: [{ seat, card }], turn: opponentOf(seat) };

  const margin = rankOf(card) - rankOf(lead.card);
  const taker = margin === 0 ? null : margin > 0 ? seat : lead.seat;
  const tricks = [...state.tricks, { plays: [lead, { seat, card }], winner: taker }];
  const mano = manoOf(state.deal);
  const played = { hands, tricks, trick: [], turn: taker ?? mano };
  const trickWinners = tricks.map((trick) => trick.winner);
  const winner = handWinner(trickWinners, mano);
  if (winner === null) return played;
  return { ...played, ...endHand(state, winner, state.stake.worth, 'tricks') };
}

function acceptEnvido(state: TrucoState, envido: Envido): Changes {
  const counts = state.deal.hands.map(envidoCount);
  const mano = manoOf(state.deal);
  const winner = counts[mano] === Math.max(...counts) ? mano : opponentOf(mano);
  const points = envidoAccepted(envido.chain, state.score.total, state.rules.target);
  return settleEnvido(state, winner, points, counts);
}

function settleEnvido(
  state: TrucoState,
  winner: Seat,
  worth: number,
  counts: readonly number[] | null,
): Changes {
  const { score, points } = credit(state, winner, worth);
  return { score, envido: { ...required(state.envido), outcome: { winner, points, counts } } };
}

function endHand(state: TrucoState, winner: Seat, worth: number, by: HandOutcome['by']): Changes {
  const { score, points } = credit(state, winner, worth);
  return { score, outcome: { winner, points, by } };
}

function credit(
  { score, rules: { target } }: TrucoState,
  seat: Seat,
  worth: number,
): { score: Score; points: number } {
  const points = cappedCredit(required(score.total[seat]), worth, target);
  const credited = creditTo(seat, points, score.total.length);
  return { points, score: creditScore(score, credited, (total) => trucoWinner(total, target)) };
}
