import { isRightToClaim } from '#engine/games/tresette/claim';
import type { TresetteMove } from '#engine/games/tresette/types';
import { SIGNALS } from '#engine/games/tresette/vocabulary';
import type { Random } from '#engine/random';
import type { BotLevel } from '#engine/vocabulary';
import { beginnerCard } from './beginner';
import { toCard, type Slot } from './core/masks';
import { honestSignal } from './core/signals';
import type { SeatView } from './core/view';
import { knowledgeOf, type Knowledge } from './inference/knowledge';
import { auctionMoveFor, bestProspect, countedAuctionMove } from './search/auction';
import { clubCard } from './search/club';
import { masterCard } from './search/master';

/** `effort` is a percentage of the player's usual search. */
export type TresettePlayer = (view: SeatView, random: Random, effort: number) => TresetteMove;

interface Style {
  card(knowledge: Knowledge, random: Random, effort: number): Slot;
  auction(knowledge: Knowledge, random: Random, effort: number): TresetteMove;
  readonly signals: boolean;
}

export const LEVELS: Record<BotLevel, TresettePlayer> = {
  beginner: playerOf({
    card: ({ position }) => beginnerCard(position),
    auction: countedAuctionMove,
    signals: true,
  }),
  club: playerOf({ card: clubCard, auction: countedAuctionMove, signals: true }),
  master: playerOf({
    card: masterCard,
    auction: (knowledge, random, effort) =>
      auctionMoveFor(knowledge.view, bestProspect(knowledge, random, effort)),
    signals: true,
  }),
};

export function playerOf(style: Style): TresettePlayer {
  return (view, random, effort) => {
    // Three points in hand outweigh what a declaration gives away. Silence is listed last.
    const [first] = view.legalMoves;
    if (first?.kind === 'declare' || first?.kind === 'silent') return first;
    const claim = view.legalMoves.find(({ kind }) => kind === 'claim');
    if (claim && isRightToClaim(view, view.seat)) return claim;
    const knowledge = knowledgeOf(view);
    if (view.phase !== 'playing') return style.auction(knowledge, random, effort);

    const slot = style.card(knowledge, random, effort);
    const card = toCard(slot);
    const maySignal = view.rules.variant === 'partnership' && view.trick.length === 0;
    if (!style.signals || !maySignal || view.hand.length === 1) return { kind: 'play', card };
    return { kind: 'play', card, signal: SIGNALS[honestSignal(knowledge.position, slot) - 1]! };
  };
}
