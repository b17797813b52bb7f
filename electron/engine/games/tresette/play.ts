import { PACK } from '../../cards/card';
import type { CardPlay, DealerDraw } from '../../game/card-play';
import { openingScore, resultOf, scoreForNextDeal } from '../../game/totals';
import { range } from '../../lists';
import { shuffled, type Random } from '../../random';
import { required } from '../../refusal';
import { countedOf } from './count';
import { SILENT } from './declarations';
import { formatMove, parseMove } from './notation';
import { idleRules, seatsIn, sidesIn } from './rules';
import { tresetteScene, type TresetteScene } from './scene';
import { tresetteWinner, tricksInDeal } from './scoring';
import type { TresetteEntry } from './sheet';
import { openDeal, type TresetteState } from './state';
import { apply, legalMoves, seatToAct } from './turn';
import type { Declared, TresetteMove, TresetteView } from './types';
import { viewOf } from './view';
import { rankOf, type DeclarationName, type TresetteRules } from './vocabulary';

const TWO_PLAYER_HAND = 10;

export const tresettePlay: CardPlay<
  TresetteRules,
  TresetteState,
  TresetteMove,
  TresetteView,
  TresetteScene,
  TresetteEntry
> = {
  idleRules,
  dealShape(rules) {
    const handSize = rules.variant === 'two-player' ? TWO_PLAYER_HAND : tricksInDeal(rules);
    return { handSize, stockSize: PACK.length - handSize * seatsIn(rules) };
  },
  drawForDealer: (rules, random) => drawForDealer(seatsIn(rules), random),
  isOverAt: (rules, start) => tresetteWinner(start, rules) !== null,
  begin: (rules, deal, start) => openDeal(rules, deal, openingScore(sidesIn(rules), start)),
  dealAgain: (state, deal) => openDeal(state.opening.rules, deal, scoreForNextDeal(state.score)),
  seatToAct,
  legalMoves,
  apply,
  view: (state, seat) => viewOf(state, seat, legalMoves),
  result: (state) => resultOf(state.score),
  scene: tresetteScene,
  sheetEntry: ({ rules, declarations, phase, tricks, claim }) => ({
    kind: 'tresette',
    declarations: declarations.map((declared) => ({
      side: declared.seat % sidesIn(rules),
      name: nameOf(declared),
    })),
    taken: null,
    ...(claim
      ? { claim: { side: claim.side, right: claim.right } }
      : phase === 'over' && tricks.length > 0 && countedOf(rules, tricks)),
  }),
  unwrittenMove: (state) => (state.phase === 'declaring' ? SILENT : null),
  formatMove,
  parseMove,
};

function nameOf({ declaration, kind }: Declared): DeclarationName {
  if (typeof declaration !== 'number') return `napoletana-${declaration}`;
  return kind === 'four' ? `four-${declaration}` : `three-${declaration}`;
}

/** Everyone draws a card and the lowest deals. Those tied for lowest draw again. */
export function drawForDealer(seats: number, random: Random): DealerDraw {
  const rounds = [];
  let drawing = range(seats);
  while (drawing.length > 1) {
    const pack = shuffled(PACK, random);
    const round = drawing.map((seat) => ({ seat, card: required(pack[seat]) }));
    const lowest = Math.min(...round.map(({ card }) => rankOf(card)));
    drawing = round.filter(({ card }) => rankOf(card) === lowest).map(({ seat }) => seat);
    rounds.push(round);
  }
  return { dealer: required(drawing[0]), rounds };
}
