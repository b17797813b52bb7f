// Tresette's tricks, with nothing said and the count turned round.
import { PACK } from '../../cards/card';
import type { CardPlay } from '../../game/card-play';
import type { SceneOf } from '../../game/scene';
import {
  creditScore,
  openingScore,
  resultOf,
  scoreForNextDeal,
  type Score,
} from '../../game/totals';
import { refuse } from '../../refusal';
import type { PointsEntry } from '../../scored/points-sheet';
import { pilesAmong } from '../tresette/count';
import { formatMove, parseMove } from '../tresette/notation';
import { drawForDealer } from '../tresette/play';
import { MAX_TARGET, PLAIN_PARTNERSHIP } from '../tresette/rules';
import { countOfPile, tricksScene, type SideCount } from '../tresette/scene';
import { countPile } from '../tresette/scoring';
import { handOf, openTricks } from '../tresette/state';
import { playCard, playingMoves } from '../tresette/tricks';
import { seatToAct } from '../tresette/turn';
import type { TresetteMove, Trick } from '../tresette/types';
import {
  creditPoints,
  leftOutBy,
  perdereWinner,
  POINTS_IN_A_DEAL,
  pointsTaken,
  seatsFor,
} from './scoring';
import type { PerdereRules, PerdereState, PerdereView } from './types';

interface Count {
  readonly kind: 'perdere';
  readonly sides: readonly SideCount[];
  /** The side that took the last trick, and with it what the others' rounding left. */
  readonly lastTrick: number;
  readonly points: readonly number[];
  readonly isCappotto: boolean;
}

type PerdereScene = SceneOf<TresetteMove, never, Count>;

const RECORDED_AS = { game: 'tresette', variant: 'perdere' } as const;

/** What a record of Tresette may say of it all the same, and its sheet's own rules. */
const IDLE_RULES = {
  variant: RECORDED_AS.variant,
  scoring: 'classic',
  credit: 'both',
  declarations: false,
  showDraws: true,
  showAside: false,
  ...PLAIN_PARTNERSHIP,
  ends: undefined,
  deals: undefined,
};

export const perderePlay: CardPlay<
  PerdereRules,
  PerdereState,
  TresetteMove,
  PerdereView,
  PerdereScene,
  PointsEntry
> = {
  highestTarget: MAX_TARGET,
  recordedAs: RECORDED_AS,
  idleRules: () => IDLE_RULES,
  dealShape({ sides }) {
    const leftOut = leftOutBy(sides);
    const handSize = (PACK.length - leftOut.length) / seatsFor(sides);
    return { handSize, stockSize: leftOut.length, leftOut };
  },
  drawForDealer: ({ sides }, random) => drawForDealer(seatsFor(sides), random),
  isOverAt: ({ target }, start) => perdereWinner(start, target) !== null,
  begin: (rules, deal, start) => openTricks({ rules, deal }, openingScore(rules.sides, start)),
  dealAgain: ({ opening, score }, deal) =>
    openTricks({ rules: opening.rules, deal }, scoreForNextDeal(score)),
  seatToAct,
  legalMoves,
  apply(state, move) {
    if (state.phase === 'over') refuse('move.deal-over');
    if (move.kind === 'play') return playCard(state, move, scoreAfterDeal);
    if (move.kind === 'declare' || move.kind === 'silent') refuse('move.no-declarations');
    return refuse(move.kind === 'claim' ? 'move.no-claims' : 'move.no-auction');
  },
  view: (state, seat) => ({
    game: 'perdere',
    rules: state.opening.rules,
    seat,
    dealer: state.opening.deal.dealer,
    phase: state.phase,
    toAct: seatToAct(state),
    legalMoves: seatToAct(state) === seat ? legalMoves(state) : [],
    hand: handOf(state, seat),
    handSizes: state.hands.map((hand) => hand.length),
    tricks: state.tricks,
    trick: state.trick,
    totals: state.score.total,
  }),
  result: (state) => resultOf(state.score),
  scene,
  sheetEntry: ({ phase, rules, tricks }) =>
    phase === 'over'
      ? { kind: 'points', points: [...countOf(rules, tricks).points], bonus: null }
      : null,
  unwrittenMove: () => null,
  formatMove,
  parseMove,
};

function legalMoves(state: PerdereState): TresetteMove[] {
  return state.phase === 'over' ? [] : playingMoves(state);
}

function scoreAfterDeal({ opening: { rules }, score, tricks }: PerdereState): Score {
  const credit = creditPoints(countOf(rules, tricks).points);
  return creditScore(score, credit, (total) => perdereWinner(total, rules.target));
}

function countOf({ sides }: PerdereRules, tricks: readonly Trick[]): Count {
  const piles = pilesAmong(sides, 'classic', tricks);
  const lastTrick = piles.findIndex((pile) => pile.lastTrick);
  const points = pointsTaken(
    piles.map((pile) => countPile(pile, 'classic')),
    lastTrick,
  );
  return {
    kind: 'perdere',
    sides: piles.map((pile) => countOfPile(pile, 'classic')),
    lastTrick,
    points,
    isCappotto: points.includes(POINTS_IN_A_DEAL),
  };
}

function scene(view: PerdereView): PerdereScene {
  const { rules, phase, tricks } = view;
  const leftOut = leftOutBy(rules.sides);
  return {
    ...tricksScene(view, rules.sides),
    stockSize: leftOut.length,
    aside: leftOut[0] ?? null,
    count: phase === 'over' ? countOf(rules, tricks) : null,
  };
}
