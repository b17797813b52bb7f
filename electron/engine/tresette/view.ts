import type { Seat } from '../game/seats';
import { isVoid, partnerOf } from './auction';
import { handOf, type TresetteState } from './state';
import { drawsAfter } from './tricks';
import { legalMoves, seatToAct } from './turn';
import type { Draw, TresetteView } from './types';

export function view(state: TresetteState, seat: Seat): TresetteView {
  const { rules, deal, declarations, auction, contract } = state.opening;
  const toAct = seatToAct(state);
  const draws = drawsSeenBy(state, seat);
  return {
    game: 'tresette',
    rules,
    seat,
    dealer: deal.dealer,
    phase: state.phase,
    toAct,
    legalMoves: toAct === seat ? legalMoves(state) : [],
    hand: handOf(state, seat),
    handSizes: state.hands.map((hand) => hand.length),
    stockSize: deal.stock.length - draws.length,
    aside: rules.variant === 'terziglio' && rules.showAside ? (deal.stock[0] ?? null) : null,
    declarations,
    auction,
    contract,
    partner: partnerKnownTo(state, seat),
    tricks: state.tricks,
    trick: state.trick,
    draws,
    totals: state.score.total,
    dealsCounted: dealsCounted(state),
  };
}

export function dealsCounted(state: TresetteState): number {
  return state.opening.dealsCounted + (state.phase === 'over' && !isVoid(state) ? 1 : 0);
}

function drawsSeenBy({ opening, tricks }: TresetteState, viewer: Seat): Draw[] {
  return tricks
    .flatMap(({ winner }, index) => drawsAfter(opening.deal.stock, index, winner))
    .map(({ seat, card }) => ({
      seat,
      card: opening.rules.showDraws || seat === viewer ? card : null,
    }));
}

function partnerKnownTo(state: TresetteState, seat: Seat): Seat | null {
  const partner = partnerOf(state);
  if (partner === null || partner === seat) return partner;
  const isStillHeld = handOf(state, partner).some(
    (card) => card === state.opening.contract?.called,
  );
  return isStillHeld ? null : partner;
}
