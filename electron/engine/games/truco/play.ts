import type { CardPlay } from '../../game/card-play';
import { seatsAt, type Seat } from '../../game/seats';
import { openingScore, resultOf, scoreForNextDeal } from '../../game/totals';
import { legalMoves } from './legality';
import { formatMove, parseMove } from './notation';
import { TRUCO_SEATING } from './rules';
import { trucoScene, type TrucoScene } from './scene';
import type { Award, TrucoEntry } from './sheet';
import { highToLow, manoOf, openHand, seatToAct, type TrucoState } from './state';
import { apply } from './turn';
import type { TrucoMove, TrucoView } from './types';
import { TRUCO_TARGETS, type TrucoRules } from './vocabulary';

export const trucoPlay: CardPlay<
  TrucoRules,
  TrucoState,
  TrucoMove,
  TrucoView,
  TrucoScene,
  TrucoEntry
> = {
  unplayable: (rules) =>
    TRUCO_TARGETS.some((target) => target === rules.target)
      ? undefined
      : { rule: 'target', code: 'play.truco-target' },
  dealShape: () => ({ handSize: 3, stockSize: 0 }),
  drawForDealer: (_, random) => ({ dealer: random.below(seatsAt(TRUCO_SEATING)), rounds: [] }),
  isOverAt: ({ target }, start) => Math.max(...start) >= target,
  begin: (rules, deal, start) => openHand(rules, deal, openingScore(TRUCO_SEATING.sides, start)),
  dealAgain: (state, deal) => openHand(state.rules, deal, scoreForNextDeal(state.score)),
  seatToAct,
  legalMoves,
  apply,
  view,
  result: (state) => resultOf(state.score),
  scene: trucoScene,
  sheetEntry: ({ envido, outcome }) => ({
    kind: 'truco',
    envido: awardOf(envido?.outcome),
    truco: awardOf(outcome),
  }),
  unwrittenMove: () => null,
  formatMove,
  parseMove,
};

function awardOf(outcome?: { winner: number; points: number } | null): Award | null {
  return outcome ? { side: outcome.winner, points: outcome.points } : null;
}

function view(state: TrucoState, seat: Seat): TrucoView {
  const toAct = seatToAct(state);
  return {
    game: 'truco',
    rules: state.rules,
    seat,
    dealer: state.deal.dealer,
    mano: manoOf(state.deal),
    toAct,
    legalMoves: toAct === seat ? legalMoves(state) : [],
    hand: state.hands[seat] ?? [],
    dealt: highToLow(state.deal.hands[seat] ?? []),
    handSizes: state.hands.map((hand) => hand.length),
    history: state.history,
    tricks: state.tricks,
    trick: state.trick,
    envido: state.envido,
    stake: state.stake,
    outcome: state.outcome,
    totals: state.score.total,
  };
}
