import { isRightToClaim } from '#engine/games/tresette/claim';
import type { TresetteMove } from '#engine/games/tresette/types';
import { SIGNALS } from '#engine/games/tresette/vocabulary';
import type { Random } from '#engine/random';
import type { BotLevel } from '#engine/vocabulary';
import { beginnerCard } from './beginner';
import { clubCard } from './club';
import { toCard, type Slot } from './core/masks';
import type { Position } from './core/position';
import { honestSignal } from './core/signals';
import type { SeatView } from './core/view';
import { knowledgeOf, type Knowledge } from './inference/knowledge';
import { auctionMoveFor, bestProspect, countedAuctionMove } from './search/auction';
import { masterCard } from './search/master';
import { conventionalCards } from './sense/conventions';
import { undominatedCard } from './sense/endgame';
import { bestOfEquals, cardToClaimWith } from './sense/sure-cards';

/** `effort` is a percentage of the player's usual search. */
export type TresettePlayer = (view: SeatView, random: Random, effort: number) => TresetteMove;

type Choice<Move> = (knowledge: Knowledge, random: Random, effort: number) => Move;

interface Style {
  readonly card: Choice<Slot>;
  readonly auction: Choice<TresetteMove>;
  readonly signals: boolean;
}

/** Each as a person's partner. */
export const LEVELS: Record<BotLevel, TresettePlayer> = {
  beginner: level(({ position }) => beginnerCard(position), countedAuctionMove),
  club: level(({ position }) => clubCard(position), countedAuctionMove),
  master: master((position) =>
    position.layout.seats < 4 ? position.legalCards() : conventionalCards(position),
  ),
};

/** A master owes a bot no conventions. In Chiamata anyone may turn out to be its partner. */
export const LEVELS_BESIDE_A_BOT: Record<BotLevel, TresettePlayer> = {
  ...LEVELS,
  master: master((position) =>
    position.layout.family === 'chiamata' ? conventionalCards(position) : position.legalCards(),
  ),
};

function master(expected: (position: Position) => Slot[]): TresettePlayer {
  return level(
    (knowledge, random, effort) =>
      masterCard(knowledge, random, effort, expected(knowledge.position)),
    (knowledge, random, effort) =>
      auctionMoveFor(knowledge.view, bestProspect(knowledge, random, effort)),
  );
}

/** However a level comes to its card, it never plays one that another is plainly better than. */
function level(choose: Choice<Slot>, auction: Choice<TresetteMove>): TresettePlayer {
  const card: Choice<Slot> = (knowledge, random, effort) => {
    const { view, position } = knowledge;
    return (
      cardToClaimWith(view, position) ??
      undominatedCard(knowledge, bestOfEquals(position, choose(knowledge, random, effort)))
    );
  };
  return playerOf({ card, auction, signals: true });
}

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
