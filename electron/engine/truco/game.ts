import { formatCard, parseCard } from '../cards/card';
import type { Game } from '../game/game';
import { seatCount, sideCount, type Seat } from '../game/seats';
import { openingScore, resultOf, scoreForNextDeal } from '../game/totals';
import type { TrucoRules } from '../vocabulary';
import { legalMoves } from './legality';
import { trucoWinner } from './scoring';
import { highToLow, manoOf, openHand, seatToAct, type TrucoState } from './state';
import { apply } from './turn';
import type { TrucoMove, TrucoView } from './types';
import { SAYINGS } from './vocabulary';

export const truco: Game<TrucoRules, TrucoState, TrucoMove, TrucoView> = {
  dealShape: () => ({ handSize: 3, stockSize: 0 }),
  drawForDealer: (rules, random) => ({ dealer: random.below(seatCount(rules)), rounds: [] }),
  winnerAtStart: (rules, start) => trucoWinner(start, rules.target),
  begin: (rules, deal, start) => openHand(rules, deal, openingScore(sideCount(rules), start)),
  dealAgain: (state, deal) => openHand(state.rules, deal, scoreForNextDeal(state.score)),
  seatToAct,
  legalMoves,
  apply,
  view,
  result: (state) => resultOf(state.score),
  unwrittenMove: () => null,
  formatMove: (move) =>
    move.kind === 'play' ? `play ${formatCard(move.card, 'truco')}` : move.kind,
  parseMove,
};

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

function parseMove(text: string): TrucoMove | undefined {
  const saying = SAYINGS.find((each) => each === text);
  if (saying) return { kind: saying };
  const card = parseCard(/^play (.+)$/.exec(text)?.[1] ?? '', 'truco');
  return card === undefined ? undefined : { kind: 'play', card };
}
