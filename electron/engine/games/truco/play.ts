import type { CardPlay } from '../../game/card-play';
import { openingScore, resultOf } from '../../game/totals';
import { legalMoves } from './legality';
import { formatMove, parseMove } from './notation';
import { rulesForSeats } from './rules';
import { trucoScene, type TrucoScene } from './scene';
import type { Award, HandAwards, TrucoEntry } from './sheet';
import { SIDES } from './sides';
import { trueSigns } from './signs';
import { dealAgain, openDeal, seatsToAct, seatToAct, type TrucoState } from './state';
import { apply, mayMove } from './turn';
import type { Hand, Points, TrucoMove, TrucoView } from './types';
import { view } from './view';
import type { TrucoRules } from './vocabulary';

export const trucoPlay: CardPlay<
  TrucoRules,
  TrucoState,
  TrucoMove,
  TrucoView,
  TrucoScene,
  TrucoEntry
> = {
  forSeats: rulesForSeats,
  dealShape: () => ({ handSize: 3, stockSize: 0 }),
  drawForDealer: ({ players }, random) => ({ dealer: random.below(players), rounds: [] }),
  isOverAt: ({ target }, start) => Math.max(...start) >= target,
  begin: (rules, deal, start) => openDeal(rules, deal, openingScore(SIDES, start)),
  dealAgain,
  seatToAct,
  legalMoves,
  apply,
  teams: { seatsToAct, mayMove, signsToGive },
  view,
  result: (state) => resultOf(state.score),
  scene: trucoScene,
  sheetEntry: (seen) => ({
    kind: 'truco',
    ...(seen.picaPica && { earlier: seen.picaPica.earlier.map(awardsOf) }),
    ...awardsOf(seen),
  }),
  unwrittenMove: () => null,
  formatMove,
  parseMove,
};

function signsToGive({ maySign, history, seat, dealt }: TrucoView): TrucoMove[] {
  const hasSigned = history.some((each) => each.seat === seat && each.move.kind === 'sign');
  return maySign && !hasSigned ? trueSigns(dealt).map((sign) => ({ kind: 'sign', sign })) : [];
}

function awardsOf({ envido, flor, outcome }: Hand): HandAwards {
  const sung = awardOf(flor?.outcome);
  return { envido: awardOf(envido?.outcome), ...(sung && { flor: sung }), truco: awardOf(outcome) };
}

function awardOf(outcome?: Points | null): Award | null {
  return outcome ? { side: outcome.winner, points: outcome.points } : null;
}
