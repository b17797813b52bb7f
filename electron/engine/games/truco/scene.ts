import { NO_EXTRAS, type OfferOf, type SceneOf, type SceneTrick } from '../../game/scene';
import type { Seat } from '../../game/seats';
import { announcementsOf, type Said } from './announcements';
import { formatMove } from './notation';
import {
  envidoAccepted,
  envidoCount,
  envidoDeclined,
  faltaNow,
  florAccepted,
  florCount,
  florDeclined,
  foldPoints,
  furtherFlores,
  trucoWorth,
} from './scoring';
import { areOpponents, opposingSide, sideOf } from './sides';
import { openEnvido, openFlor, stillIn } from './state';
import { takerOf } from './turn';
import type { Hand, HandOutcome, Points, Statement, TrucoMove, TrucoView } from './types';
import { ENVIDO_CALLS, SIGNS } from './vocabulary';

export interface Contest extends Points {
  readonly said: readonly Statement[];
}

export interface HandCount {
  readonly seats: readonly Seat[];
  readonly envido: Contest | null;
  readonly flor: Contest | null;
  readonly outcome: HandOutcome | null;
}

export type TrucoScene = SceneOf<
  TrucoMove,
  Said,
  {
    readonly kind: 'hand';
    readonly outcome: HandOutcome | null;
    /** The deal's one hand, or those of a pica-pica. */
    readonly hands: readonly HandCount[];
  }
>;

export function trucoScene(view: TrucoView): TrucoScene {
  const earlier = view.picaPica?.earlier ?? [];
  const hands = [...earlier, view];
  const tricks = hands.flatMap((hand) => hand.tricks);
  const mayCallEnvido = view.legalMoves.some(({ kind }) =>
    ENVIDO_CALLS.some((call) => call === kind),
  );
  const isInEnvido = openEnvido(view) !== null && stillIn(view).includes(view.seat);
  return {
    ...NO_EXTRAS,
    toAct: view.toAct,
    task: taskOf(view),
    seats: view.handSizes.map((handSize, seat) => ({
      side: sideOf(seat),
      handSize,
      tricksWon: tricks.filter((trick) => trick.winner === seat).length,
      roles: seat === view.mano ? ['mano'] : seat === view.dealer ? ['dealer'] : [],
      announcements: announcementsOf(view, seat),
      ...(!view.seats.includes(seat) && { out: 'resting' }),
      ...(view.folded.includes(seat) && { out: 'folded' }),
    })),
    hand: view.hand.map((card) => ({ card, text: formatMove({ kind: 'play', card }) })),
    offers: view.legalMoves.map((move) => offerOf(view, move)),
    signs: view.maySign ? SIGNS.map((sign) => offerOf(view, { kind: 'sign', sign })) : [],
    trick: view.trick,
    taking: takerOf(view.trick),
    tricksPlayed: tricks.length,
    openTricks: view.tricks,
    earlierHands: view.picaPica && earlier.map(cardsLaid),
    worth: view.stake.worth,
    envido: view.envido?.outcome ?? null,
    ownEnvido: mayCallEnvido || isInEnvido ? envidoCount(view.dealt) : null,
    flor: view.flor?.outcome ?? null,
    ownFlor: openFlor(view)?.holders.includes(view.seat) ? florCount(view.dealt) : null,
    totals: view.totals,
    count:
      view.toAct === null
        ? { kind: 'hand', outcome: view.outcome, hands: hands.map(countOf) }
        : null,
  };
}

function taskOf(view: TrucoView): TrucoScene['task'] {
  if (view.toAct === null) return null;
  if (view.legalMoves.some(({ kind }) => kind === 'flor')) return 'sing';
  return openEnvido(view) || openFlor(view) || view.stake.open ? 'answer' : 'play';
}

function cardsLaid({ tricks, trick }: Hand): SceneTrick[] {
  return trick.length > 0 ? [...tricks, { plays: trick, winner: null }] : [...tricks];
}

function countOf({ seats, envido, flor, outcome }: Hand): HandCount {
  return { seats, envido: envido?.outcome ?? null, flor: flor?.outcome ?? null, outcome };
}

function offerOf(view: TrucoView, move: TrucoMove): OfferOf<TrucoMove, Said> {
  return { text: formatMove(move), move, stake: stakeOf(view, move), shows: null };
}

function stakeOf(view: TrucoView, move: TrucoMove): number | null {
  const { stake } = view;
  const falta = faltaNow(view);
  const flor = openFlor(view);
  const chain = openEnvido(view)?.chain;
  // What a side adds to any flor that it wins.
  const further = (side: number): number => furtherFlores(flor?.holders ?? [], side);
  switch (move.kind) {
    case 'play':
    case 'sign':
    case 'flor':
      return null;
    case 'contraflor':
    case 'contraflor-al-resto':
      return florAccepted([move.kind], falta) + further(sideOf(view.seat));
    case 'me-achico':
      return florDeclined(flor?.chain ?? []) + further(opposingSide(view.seat));
    case 'mazo': {
      const side = stillIn(view).filter((seat) => !areOpponents(seat, view.seat));
      return side.length === 1 ? foldPoints(view) : null;
    }
    case 'quiero':
      if (flor) return florAccepted(flor.chain, falta) + further(sideOf(view.seat));
      return chain ? envidoAccepted(chain, falta) : stake.worth + 1;
    case 'no-quiero':
      return chain ? envidoDeclined(chain) : stake.worth;
    case 'truco':
    case 'retruco':
    case 'vale-cuatro':
      return trucoWorth(move.kind);
    default:
      return envidoAccepted([...(chain ?? []), move.kind], falta);
  }
}
