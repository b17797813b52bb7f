import type { CardPlay, Deal } from '../../game/card-play';
import type { Seat } from '../../game/seats';
import {
  creditScore,
  openingScore,
  resultOf,
  scoreForNextDeal,
  type Score,
} from '../../game/totals';
import { refuse, required } from '../../refusal';
import { thirdsTaken } from '../tresette/count';
import { tresettePlay } from '../tresette/play';
import { sidesIn } from '../tresette/rules';
import { handOf, openDeal } from '../tresette/state';
import { playCard, playingMoves } from '../tresette/tricks';
import { refuseIfOverOrDeclaring, seatToAct } from '../tresette/turn';
import type { TresetteMove } from '../tresette/types';
import { viewOf } from '../tresette/view';
import type { TresetteRules } from '../tresette/vocabulary';
import { auctionMoves, bid, call, CALLING_MOVES, partnerOf } from './auction';
import { chiamataScene, countOf, type ChiamataScene } from './scene';
import { chiamataPoints, chiamataWinner, takenByCallers } from './scoring';
import type { ChiamataEntry } from './sheet';
import type { ChiamataState, ChiamataView } from './types';

const { idleRules, dealShape, drawForDealer, formatMove, parseMove } = tresettePlay;

export const chiamataPlay: CardPlay<
  TresetteRules,
  ChiamataState,
  TresetteMove,
  ChiamataView,
  ChiamataScene,
  ChiamataEntry
> = {
  idleRules,
  dealShape,
  drawForDealer,
  isOverAt: () => false,
  begin: (rules, deal, start) => openAuction(rules, deal, openingScore(sidesIn(rules), start), 0),
  dealAgain: (state, deal) =>
    openAuction(state.opening.rules, deal, scoreForNextDeal(state.score), dealsCounted(state)),
  seatToAct,
  legalMoves,
  apply,
  view: (state, seat) =>
    Object.assign(viewOf(state, seat, legalMoves), {
      auction: state.opening.auction,
      contract: state.opening.contract,
      partner: partnerKnownTo(state, seat),
      dealsCounted: dealsCounted(state),
    }),
  result: (state) => resultOf(state.score),
  scene: chiamataScene,
  sheetEntry(view) {
    const count = countOf(view);
    if (count?.kind !== 'chiamata') return count;
    const { caller, partner, bid, taken } = count.deal;
    return { kind: 'chiamata', caller, partner: partner === caller ? null : partner, bid, taken };
  },
  unwrittenMove: () => null,
  formatMove,
  parseMove,
};

function openAuction(
  rules: TresetteRules,
  deal: Deal,
  score: Score,
  dealsCounted: number,
): ChiamataState {
  const opening = { rules, deal, declarations: [], auction: [], contract: null, dealsCounted };
  return { ...openDeal(rules, deal, score), opening, phase: 'auction' };
}

function legalMoves(state: ChiamataState): readonly TresetteMove[] {
  if (state.phase === 'playing') return playingMoves(state);
  if (state.phase === 'auction') return auctionMoves(state);
  return state.phase === 'calling' ? CALLING_MOVES : [];
}

function apply(state: ChiamataState, move: TresetteMove): ChiamataState {
  const { phase } = state;
  if (phase === 'playing' && move.kind === 'play') return playCard(state, move, scoreAfterDeal);
  if (phase === 'auction' && move.kind === 'bid') return bid(state, move.amount);
  if (phase === 'auction' && move.kind === 'pass') return bid(state, null);
  if (phase === 'calling' && move.kind === 'call') return call(state, move.card);
  refuseIfOverOrDeclaring(state, move);
  if (phase === 'playing') refuse('move.auction-over');
  return refuse(phase === 'auction' ? 'move.still-auction' : 'move.still-calling');
}

function scoreAfterDeal(state: ChiamataState): Score {
  const { rules, contract, dealsCounted: earlier } = state.opening;
  const { caller, bid } = required(contract);
  const partner = required(partnerOf(state));
  const taken = takenByCallers(thirdsTaken(rules, state.tricks), caller, partner);
  const points = chiamataPoints({ caller, partner, bid, taken }, rules.scoring);
  return creditScore(state.score, points, (total) =>
    chiamataWinner(total, earlier + 1, rules.deals),
  );
}

/** A deal counts unless all five passed. */
function dealsCounted({ phase, opening }: ChiamataState): number {
  return opening.dealsCounted + (phase === 'over' && opening.contract ? 1 : 0);
}

function partnerKnownTo(state: ChiamataState, seat: Seat): Seat | null {
  const partner = partnerOf(state);
  if (partner === null || partner === seat) return partner;
  const isStillHeld = handOf(state, partner).some(
    (card) => card === state.opening.contract?.called,
  );
  return isStillHeld ? null : partner;
}
