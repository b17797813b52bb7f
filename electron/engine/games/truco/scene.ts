import { NO_EXTRAS, type SceneOf } from '../../game/scene';
import type { Seat } from '../../game/seats';
import { formatMove } from './notation';
import {
  envidoAccepted,
  envidoCount,
  envidoDeclined,
  faltaNow,
  florAccepted,
  florDeclined,
  foldPoints,
  trucoWorth,
} from './scoring';
import { sideOf } from './sides';
import type { HandOutcome, TrucoMove, TrucoView } from './types';
import { ENVIDO_CALLS, TRUCO_CALLS, type Saying } from './vocabulary';

type Said =
  | { readonly kind: 'said'; readonly saying: Saying }
  | { readonly kind: 'counted'; readonly count: number };

export type TrucoScene = SceneOf<
  TrucoMove,
  Said,
  { readonly kind: 'hand'; readonly outcome: HandOutcome | null }
>;

export function trucoScene(view: TrucoView): TrucoScene {
  const isEnvidoOpen = view.envido?.outcome === null;
  const mayCallEnvido = view.legalMoves.some(({ kind }) =>
    ENVIDO_CALLS.some((call) => call === kind),
  );
  const task = isEnvidoOpen || view.stake.open ? 'answer' : 'play';
  return {
    ...NO_EXTRAS,
    toAct: view.toAct,
    task: view.toAct === null ? null : task,
    seats: view.handSizes.map((handSize, seat) => ({
      side: sideOf(seat),
      handSize,
      tricksWon: view.tricks.filter((trick) => trick.winner === seat).length,
      roles: seat === view.mano ? ['mano'] : seat === view.dealer ? ['dealer'] : [],
      announcements: announcementsOf(view, seat),
    })),
    hand: view.hand.map((card) => ({ card, text: formatMove({ kind: 'play', card }) })),
    offers: view.legalMoves.map((move) => ({
      text: formatMove(move),
      move,
      stake: stakeOf(view, move),
      shows: null,
    })),
    trick: view.trick,
    tricksPlayed: view.tricks.length,
    openTricks: view.tricks,
    worth: view.stake.worth,
    envido: view.envido?.outcome ?? null,
    ownEnvido:
      view.dealt.length > 0 && (mayCallEnvido || isEnvidoOpen) ? envidoCount(view.dealt) : null,
    totals: view.totals,
    count: view.toAct === null ? { kind: 'hand', outcome: view.outcome } : null,
  };
}

/** The seat's latest word since a card was played, and its count during the first trick. */
function announcementsOf(view: TrucoView, seat: Seat): Said[] {
  const lastCard = view.history.findLastIndex(({ move }) => move.kind === 'play');
  const words = view.history
    .slice(lastCard + 1)
    .flatMap(({ seat: speaker, move }) =>
      speaker === seat && move.kind !== 'play' && move.kind !== 'sign' ? move.kind : [],
    );

  // A truco that waited while the envido was played is still to be answered.
  const { open, lastCaller, worth } = view.stake;
  const isWaiting = open && lastCaller === seat && view.envido?.outcome !== null;
  const saying = isWaiting ? TRUCO_CALLS[worth - 1] : words.at(-1);
  const said: Said[] = saying ? [{ kind: 'said', saying }] : [];

  const count = view.envido?.outcome?.counts?.[seat] ?? null;
  if (count !== null && view.tricks.length === 0) said.push({ kind: 'counted', count });
  return said;
}

function stakeOf(view: TrucoView, move: TrucoMove): number | null {
  const { stake } = view;
  const falta = faltaNow(view);
  const flor = view.flor?.outcome === null ? view.flor.chain : null;
  const chain = view.envido?.outcome === null ? view.envido.chain : null;
  switch (move.kind) {
    case 'play':
    case 'sign':
    case 'flor':
      return null;
    case 'contraflor':
    case 'contraflor-al-resto':
      return florAccepted([move.kind], falta);
    case 'me-achico':
      return florDeclined(flor ?? []);
    case 'mazo':
      return foldPoints(view);
    case 'quiero':
      if (flor) return florAccepted(flor, falta);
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
