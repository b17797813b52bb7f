import { PACK } from '../cards/card';
import type { DealerDraw, Game } from '../game/game';
import { allSeats, seatCount, sideCount } from '../game/seats';
import { openingScore, resultOf, scoreForNextDeal } from '../game/totals';
import { shuffled, type Random } from '../random';
import { required } from '../refusal';
import type { TresetteRules } from '../vocabulary';
import { SILENT } from './declarations';
import { formatMove, parseMove } from './notation';
import { tresetteWinner, tricksInDeal } from './scoring';
import { openDeal, type TresetteState } from './state';
import { apply, legalMoves, seatToAct } from './turn';
import type { TresetteMove, TresetteView } from './types';
import { dealsCounted, view } from './view';
import { rankOf } from './vocabulary';

const TWO_PLAYER_HAND = 10;

export const tresette: Game<TresetteRules, TresetteState, TresetteMove, TresetteView> = {
  dealShape(rules) {
    const handSize = rules.variant === 'two-player' ? TWO_PLAYER_HAND : tricksInDeal(rules);
    return { handSize, stockSize: PACK.length - handSize * seatCount(rules) };
  },
  drawForDealer,
  winnerAtStart: (rules, start) =>
    rules.variant === 'chiamata' ? null : tresetteWinner(start, rules),
  begin: (rules, deal, start) => openDeal(rules, deal, openingScore(sideCount(rules), start), 0),
  dealAgain: (state, deal) =>
    openDeal(state.opening.rules, deal, scoreForNextDeal(state.score), dealsCounted(state)),
  seatToAct,
  legalMoves,
  apply,
  view,
  result: (state) => resultOf(state.score),
  unwrittenMove: (state) => (state.phase === 'declaring' ? SILENT : null),
  formatMove,
  parseMove,
};

/** Everyone draws a card and the lowest deals. Those tied for lowest draw again. */
function drawForDealer(rules: TresetteRules, random: Random): DealerDraw {
  const rounds = [];
  let drawing = allSeats(rules);
  while (drawing.length > 1) {
    const pack = shuffled(PACK, random);
    const round = drawing.map((seat) => ({ seat, card: required(pack[seat]) }));
    const lowest = Math.min(...round.map(({ card }) => rankOf(card)));
    drawing = round.filter(({ card }) => rankOf(card) === lowest).map(({ seat }) => seat);
    rounds.push(round);
  }
  return { dealer: required(drawing[0]), rounds };
}
