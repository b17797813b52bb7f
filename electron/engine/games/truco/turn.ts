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
  faltaNow,
  FLOR,
  florAccepted,
  florCount,
  florDeclined,
  foldPoints,
  furtherFlores,
  handWinner,
  trucoWinner,
} from './scoring';
import { areOpponents, goingRound, opposingSide, sideOf, SIDES } from './sides';
import {
  florHolders,
  florReplier,
  goOnToNextDuel,
  openEnvido,
  openFlor,
  seatsToAct,
  seatToAct,
  stillIn,
  type TrucoState,
} from './state';
import { bothState, stateCounts } from './stating';
import type { Envido, Flor, HandOutcome, Statement, TrucoMove, TrucoPlay } from './types';
import { rankOf } from './vocabulary';

type Changes = Partial<TrucoState>;

export function apply(state: TrucoState, move: TrucoMove, by?: Seat): TrucoState {
  const toAct = seatToAct(state) ?? refuse('move.deal-over');
  const seat = by ?? toAct;
  if (!mayMove(state, seat, move)) refuse('record.out-of-turn', { seat: toAct });
  const fault = faultOf(state, seat, move);
  if (fault) refuse(fault);
  const history = [...state.history, { seat, move }];
  return goOnToNextDuel({ ...state, ...changesBy(state, seat, move), history });
}

/** Whether it is this seat's to make at all. It may still break another rule. */
export function mayMove(state: TrucoState, seat: Seat, move: TrucoMove): boolean {
  return move.kind === 'sign' ? seat in state.hands : seatsToAct(state).includes(seat);
}

function changesBy(state: TrucoState, seat: Seat, move: TrucoMove): Changes {
  const { worth, open } = state.stake;
  const envido = openEnvido(state);
  const flor = openFlor(state);
  switch (move.kind) {
    case 'sign':
      return {};
    case 'play':
      return playCard(state, seat, move.card);
    case 'mazo':
      return fold(state, seat);
    case 'quiero':
      if (flor) return compareFlores(state, flor);
      if (envido) return acceptEnvido(state, envido);
      return { stake: { ...state.stake, worth: worth + 1, open: false } };
    case 'no-quiero':
      if (envido) return settleEnvido(state, opposingSide(seat), envidoDeclined(envido.chain), []);
      return endHand(state, opposingSide(seat), worth, 'no-quiero');
    case 'truco':
    case 'retruco':
    case 'vale-cuatro':
      return { stake: { worth: open ? worth + 1 : worth, lastCaller: seat, open: true } };
    case 'flor':
      return singFlor(state, seat);
    case 'contraflor':
    case 'contraflor-al-resto': {
      const raised = required(flor);
      return { flor: { ...raised, chain: [...raised.chain, move.kind], lastCaller: seat } };
    }
    case 'me-achico': {
      const declined = required(flor);
      return settleFlor(state, declined, opposingSide(seat), florDeclined(declined.chain));
    }
    default:
      return {
        envido: { chain: [...(envido?.chain ?? []), move.kind], lastCaller: seat, outcome: null },
      };
  }
}

function playCard(state: TrucoState, seat: Seat, card: Card): Changes {
  const hands = state.hands.with(
    seat,
    required(state.hands[seat]).filter((held) => held !== card),
  );
  const trick = [...state.trick, { seat, card }];
  return { hands, trick, ...passTurn({ ...state, trick }) };
}

function fold(state: TrucoState, seat: Seat): Changes {
  const folded = [...state.folded, seat];
  const after = { ...state, folded };
  if (stillIn(after).some((other) => !areOpponents(other, seat))) {
    return { folded, ...passTurn(after) };
  }
  return { folded, ...endHand(state, opposingSide(seat), foldPoints(state), 'mazo') };
}

/** To the next seat still in, or else the trick is complete. */
function passTurn(state: TrucoState): Changes {
  const seats = stillIn(state);
  const nextIn = (from: Seat): Seat => required(goingRound(seats, from)[0]);
  if (state.trick.length < seats.length) return { turn: nextIn(state.turn + 1) };

  const taker = takerOf(state.trick);
  const tricks = [...state.tricks, { plays: state.trick, winner: taker }];
  const played = { tricks, trick: [], turn: nextIn(taker ?? state.mano) };
  const takers = tricks.map(({ winner }) => (winner === null ? null : sideOf(winner)));
  const winner = handWinner(takers, sideOf(state.mano));
  if (winner === null) return played;
  return { ...played, ...endHand(state, winner, state.stake.worth, 'tricks') };
}

/** Who is taking these cards; null where both sides have played the highest rank. */
export function takerOf(plays: readonly TrucoPlay[]): Seat | null {
  const highest = Math.max(...plays.map(({ card }) => rankOf(card)));
  const [first, ...equals] = plays.filter(({ card }) => rankOf(card) === highest);
  return !first || equals.some(({ seat }) => areOpponents(seat, first.seat)) ? null : first.seat;
}

function acceptEnvido(state: TrucoState, envido: Envido): Changes {
  const countOf = (seat: Seat): number => envidoCount(required(state.deal.hands[seat]));
  const { best, said } = stateCounts(stillIn(state), countOf);
  const heard = bothState(state.rules)
    ? said.map(({ seat }) => ({ seat, count: countOf(seat) }))
    : said;
  return settleEnvido(state, sideOf(best), envidoAccepted(envido.chain, faltaAt(state)), heard);
}

function settleEnvido(
  state: TrucoState,
  winner: number,
  worth: number,
  said: readonly Statement[],
): Changes {
  const { score, points } = credit(state, winner, worth);
  const counts =
    said.length === 0
      ? null
      : state.hands.map((_, seat) => said.find((each) => each.seat === seat)?.count ?? null);
  return {
    score,
    envido: { ...required(state.envido), outcome: { winner, points, counts, said } },
  };
}

function singFlor(state: TrucoState, seat: Seat): Changes {
  const flor: Flor = {
    holders: florHolders(state),
    chain: ['flor'],
    lastCaller: seat,
    outcome: null,
  };
  const isAlone = florReplier(flor) === undefined;
  return { envido: null, flor, ...(isAlone && settleFlor(state, flor, sideOf(seat), FLOR)) };
}

function compareFlores(state: TrucoState, flor: Flor): Changes {
  const { best, said } = stateCounts(goingRound(flor.holders, state.mano), (seat) =>
    florCount(required(state.deal.hands[seat])),
  );
  return settleFlor(state, flor, sideOf(best), florAccepted(flor.chain, faltaAt(state)), said);
}

function settleFlor(
  state: TrucoState,
  flor: Flor,
  winner: number,
  worth: number,
  said: readonly Statement[] = [],
): Changes {
  const { score, points } = credit(state, winner, worth + furtherFlores(flor.holders, winner));
  return { score, flor: { ...flor, outcome: { winner, points, said } } };
}

function endHand(state: TrucoState, winner: number, worth: number, by: HandOutcome['by']): Changes {
  const { score, points } = credit(state, winner, worth);
  return { score, outcome: { winner, points, by } };
}

function faltaAt({ rules, score, picaPica }: TrucoState): number {
  return faltaNow({ rules, totals: score.total, picaPica });
}

function credit(
  { score, rules: { target } }: TrucoState,
  side: number,
  worth: number,
): { score: Score; points: number } {
  const points = cappedCredit(required(score.total[side]), worth, target);
  const credited = creditTo(side, points, SIDES);
  return { points, score: creditScore(score, credited, (total) => trucoWinner(total, target)) };
}
