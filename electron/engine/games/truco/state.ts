import type { Card } from '../../cards/card';
import type { Deal } from '../../game/card-play';
import { nextSeat, type Seat } from '../../game/seats';
import { scoreForNextDeal, type Score } from '../../game/totals';
import { range } from '../../lists';
import { required } from '../../refusal';
import { isFlor } from './scoring';
import { areOpponents, DUELS, goingRound, hasPicaPica, SIDES } from './sides';
import type { Envido, Flor, Hand, PicaPica, TrucoAction } from './types';
import { rankOf, type TrucoRules } from './vocabulary';

/** Pica-pica waits for this many points, and stops this many short of the target. */
const PICA_PICA_MARGIN = 5;

export interface TrucoState extends Hand {
  readonly rules: TrucoRules;
  readonly deal: Deal;
  readonly score: Score;
  readonly hands: readonly (readonly Card[])[];
  readonly history: readonly TrucoAction[];
  readonly picaPica: PicaPica | null;
}

export function highToLow(cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => rankOf(b) - rankOf(a) || a - b);
}

export function openDeal(rules: TrucoRules, deal: Deal, score: Score): TrucoState {
  const seats = goingRound(range(rules.players), deal.dealer + 1);
  const hands = deal.hands.map(highToLow);
  return { rules, deal, score, hands, history: [], picaPica: null, ...openHand(seats) };
}

export function dealAgain({ rules, score, picaPica }: TrucoState, deal: Deal): TrucoState {
  const state = openDeal(rules, deal, scoreForNextDeal(score));
  const leader = Math.max(...score.total);
  const isInRange = leader >= PICA_PICA_MARGIN && rules.target - leader > PICA_PICA_MARGIN;
  if (!hasPicaPica(rules, rules.players) || picaPica || !isInRange) return state;
  return { ...state, ...openDuel(state.mano), picaPica: { earlier: [], firstMove: 0 } };
}

/** In pica-pica, the next two take over as soon as a hand is decided. */
export function goOnToNextDuel(state: TrucoState): TrucoState {
  const { picaPica, outcome, score, history } = state;
  if (!picaPica || !outcome || score.winner !== null) return state;
  const earlier = [...picaPica.earlier, handOf(state)];
  if (earlier.length === DUELS) return state;
  const mano = nextSeat(state.mano, state.rules.players);
  return { ...state, ...openDuel(mano), picaPica: { earlier, firstMove: history.length } };
}

function openDuel(mano: Seat): Hand {
  return openHand([mano, (mano + DUELS) % (DUELS * SIDES)]);
}

function openHand(seats: readonly Seat[]): Hand {
  const mano = required(seats[0]);
  return {
    mano,
    seats,
    folded: [],
    turn: mano,
    tricks: [],
    trick: [],
    envido: null,
    flor: null,
    stake: { worth: 1, lastCaller: null, open: false },
    outcome: null,
  };
}

/** The public part alone, by named fields. */
export function handOf(hand: Hand): Hand {
  const { mano, seats, folded, turn, tricks, trick, envido, flor, stake, outcome } = hand;
  return { mano, seats, folded, turn, tricks, trick, envido, flor, stake, outcome };
}

/** From the mano. */
export function stillIn({ seats, folded }: Hand): readonly Seat[] {
  return folded.length === 0 ? seats : seats.filter((seat) => !folded.includes(seat));
}

export function hasPlayed({ tricks, trick }: Hand, seat: Seat): boolean {
  return tricks.length > 0 || trick.some((play) => play.seat === seat);
}

/** The envido, while its last call waits for an answer. */
export function openEnvido({ envido }: Hand): Envido | null {
  return envido?.outcome === null ? envido : null;
}

export function openFlor({ flor }: Hand): Flor | null {
  return flor?.outcome === null ? flor : null;
}

/** Whose envido or truco waits for an answer. The envido comes first. */
function waitingCaller(hand: Hand): Seat | null {
  return openEnvido(hand)?.lastCaller ?? (hand.stake.open ? hand.stake.lastCaller : null);
}

/** Counting from the seat on turn. */
export function florHolders(state: TrucoState): Seat[] {
  return goingRound(stillIn(state), state.turn).filter((seat) =>
    isFlor(required(state.deal.hands[seat])),
  );
}

/** Whoever must sing a flor before anything else is done. */
export function florDue(state: TrucoState): Seat | null {
  if (!state.rules.flor || state.flor) return null;
  const [singer = null] = florHolders(state);
  return singer === state.turn || waitingCaller(state) !== null ? singer : null;
}

/** The first opposing holder after the singer, who speaks for that side. */
export function florReplier({ holders }: Pick<Flor, 'holders'>): Seat | undefined {
  return holders.find((seat) => areOpponents(seat, required(holders[0])));
}

/** Any opponent still in may answer a call, the first after the caller first. Otherwise it is one seat. */
export function seatsToAct(state: TrucoState): readonly Seat[] {
  if (state.outcome || state.score.winner !== null) return [];
  const singer = florDue(state);
  if (singer !== null) return [singer];
  const flor = openFlor(state);
  if (flor) {
    const [first] = flor.holders;
    return [required(flor.lastCaller === first ? florReplier(flor) : first)];
  }
  const caller = waitingCaller(state);
  if (caller === null) return [state.turn];
  return goingRound(stillIn(state), caller).filter((seat) => areOpponents(seat, caller));
}

export function seatToAct(state: TrucoState): Seat | null {
  return seatsToAct(state)[0] ?? null;
}
