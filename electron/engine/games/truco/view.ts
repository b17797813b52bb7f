import { ONLOOKER, type Seat } from '../../game/seats';
import { required } from '../../refusal';
import { legalMoves, signFault } from './legality';
import { envidoCards } from './scoring';
import { areOpponents, sideOf } from './sides';
import { handOf, highToLow, seatsToAct, type TrucoState } from './state';
import type { Hand, TrucoView } from './types';

export function view(state: TrucoState, seat: Seat): TrucoView {
  const toAct = seatsToAct(state);
  const seesSignsOf = (other: Seat): boolean => seat !== ONLOOKER && !areOpponents(seat, other);
  const isOver = toAct.length === 0;
  return {
    game: 'truco',
    rules: state.rules,
    seat,
    dealer: state.deal.dealer,
    ...handOf(state),
    toAct: toAct.includes(seat) ? seat : (toAct[0] ?? null),
    legalMoves: legalMoves(state, seat),
    maySign: signFault(state, seat) === null,
    hand: state.hands[seat] ?? [],
    dealt: highToLow(state.deal.hands[seat] ?? []),
    handSizes: state.hands.map((hand) => hand.length),
    history: state.history.filter((each) => each.move.kind !== 'sign' || seesSignsOf(each.seat)),
    picaPica: state.picaPica,
    shown: [...(state.picaPica?.earlier ?? []), ...(isOver ? [state] : [])].flatMap((hand) =>
      proofOfEnvido(state, hand),
    ),
    totals: state.score.total,
  };
}

function proofOfEnvido({ deal }: TrucoState, { envido }: Hand): TrucoView['shown'] {
  const best = envido?.outcome?.said.findLast(
    ({ seat, count }) => count !== null && sideOf(seat) === envido.outcome?.winner,
  );
  return best ? [{ seat: best.seat, cards: envidoCards(required(deal.hands[best.seat])) }] : [];
}
