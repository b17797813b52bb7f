import type { Seat } from '../../game/seats';
import { handOf, type AnyTricks } from './state';
import { drawsAfter } from './tricks';
import { seatToAct } from './turn';
import type { Draw, TresetteMove, TresetteView } from './types';

export function viewOf<State extends AnyTricks>(
  state: State,
  seat: Seat,
  legalMoves: (state: State) => readonly TresetteMove[],
): TresetteView<State['phase']> {
  const { rules, deal, declarations } = state.opening;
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
    tricks: state.tricks,
    trick: state.trick,
    draws,
    totals: state.score.total,
    claim: state.opening.claim,
  };
}

function drawsSeenBy({ opening, tricks }: AnyTricks, viewer: Seat): Draw[] {
  return tricks
    .flatMap(({ winner }, index) => drawsAfter(opening.deal.stock, index, winner))
    .map(({ seat, card }) => ({
      seat,
      card: opening.rules.showDraws || seat === viewer ? card : null,
    }));
}
